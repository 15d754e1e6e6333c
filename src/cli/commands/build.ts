import { teacherFile } from '../../authoring/teacher-page.ts';
import { InputError, quote } from '../../base/input-error.ts';
import { didYouMean } from '../../base/nearest.ts';
import { isFitToPlay, type Verdict } from '../../checker/verdict.ts';
import type { Catalogue } from '../../course/catalogue.ts';
import { disk } from '../../node/disk.ts';
import { createRunner } from '../../node/runner.ts';
import { finishedGame, ownGame, workshopFile } from '../../server/pages.ts';
import { checkExercise, readSettings } from '../../workspace/files.ts';
import { isHandout } from '../../workspace/handout-starters.ts';
import { catalogueIn } from '../../workspace/kinds.ts';
import { courseNameLines } from '../report.ts';

const KINDS = ['mine', 'workshop', 'teacher'];

async function checkAll({ playable }: Catalogue): Promise<Verdict[]> {
  const runner = createRunner();
  const verdicts: Verdict[] = [];
  try {
    for (const work of playable) verdicts.push(await checkExercise(disk, runner, work));
  } finally {
    runner.close();
  }
  for (const { step, status } of verdicts.filter((it) => !isFitToPlay(it))) {
    if (status === 'failed') console.log(`${step} is left out, as it does not pass yet.`);
  }
  const inGame = playable.filter(({ feature }, at) => isFitToPlay(verdicts[at]) && !feature.given);
  console.log(`Your game has: ${inGame.map((it) => it.flag).join(', ') || 'no steps yet'}.`);
  return verdicts;
}

export async function run(words: string[]): Promise<number> {
  // Without a `--` before it, npm keeps `--mine` for itself.
  const kept = KINDS.find((it) => process.env[`npm_config_${it}`] === 'true');
  const kind = words.join(' ').toLowerCase().replace(/^--/, '') || (kept ?? '');
  if (kind !== '' && !KINDS.includes(kind)) {
    throw new InputError(
      `build does not take ${quote(words.join(' '))}. ${didYouMean(kind, KINDS)}`,
    );
  }
  const settings = readSettings(disk);
  if (kind === 'workshop') {
    const { page, name } = await workshopFile();
    disk.write('dist/workshop.html', page);
    console.log(
      'Wrote dist/workshop.html. It is the whole workshop: double-click it, send it, or host it.\n\n' +
        courseNameLines(name, settings),
    );
    return 0;
  }
  if (kind === 'teacher') {
    if (isHandout(disk)) {
      throw new InputError("The teacher's page cannot be built from the students' copy.");
    }
    disk.write('dist/teacher.html', await teacherFile(settings));
    console.log(
      'Wrote dist/teacher.html. Double-click it to make a course, or to mark a class.\n' +
        'It holds every solution, so do not give it to students.',
    );
    return 0;
  }
  const catalogue = catalogueIn(disk);
  disk.write(
    'dist/index.html',
    await (kind ? ownGame(settings, catalogue, await checkAll(catalogue)) : finishedGame(settings)),
  );
  console.log(
    'Wrote dist/index.html. It is the whole game: double-click it, or send it to a friend.',
  );
  return 0;
}
