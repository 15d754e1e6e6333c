import { aboutLeaks } from '../../authoring/handout.ts';
import { teacherFile } from '../../authoring/teacher-page.ts';
import { InputError, quote } from '../../base/input-error.ts';
import { didYouMean } from '../../base/nearest.ts';
import { isFitToPlay, type Verdict } from '../../checker/verdict.ts';
import type { Catalogue } from '../../course/catalogue.ts';
import { knownBeforeMarking } from '../../grading/node/known-before.ts';
import { disk } from '../../node/disk.ts';
import { createRunner } from '../../node/runner.ts';
import { finishedGame, ownGame, workshopFile } from '../../server/pages.ts';
import { checkExercise, readSettings } from '../../workspace/files.ts';
import { isHandout } from '../../workspace/handout-starters.ts';
import { catalogueIn } from '../../workspace/kinds.ts';
import { leftOutOf, putOutByRivals } from '../../workspace/left-out.ts';
import { courseNameLines, plain } from '../report.ts';

const KINDS = ['mine', 'workshop', 'teacher'];

async function checkAll(catalogue: Catalogue): Promise<Verdict[]> {
  const { playable } = catalogue;
  const runner = createRunner();
  const verdicts: Verdict[] = [];
  try {
    for (const work of playable) verdicts.push(await checkExercise(disk, runner, work));
  } finally {
    runner.close();
  }
  const fit = playable.filter(({ feature }, at) => isFitToPlay(verdicts[at]) && !feature.given);
  const off = putOutByRivals(catalogue, fit);
  for (const { work, reason } of leftOutOf(catalogue, verdicts))
    console.log(`${work.id} is left out, as ${plain(reason)}`);
  for (const { work, reason } of off) console.log(`${work.flag} is switched off, as ${reason}`);
  const inGame = fit.filter((it) => !off.some(({ work }) => work === it));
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
    const { page, leaks } = await teacherFile(await knownBeforeMarking());
    disk.write('dist/teacher.html', page);
    console.log(
      'Wrote dist/teacher.html. Double-click it to make a course, or to mark a class.\n' +
        'It holds every solution, so do not give it to students.',
    );
    if (leaks.length > 0) console.error(aboutLeaks(leaks));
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
