import { InputError, quote } from '../../base/input-error.ts';
import { steps } from '../../course/catalogue.ts';
import { defaultTrack } from '../../course/tracks.ts';
import { disk } from '../../node/disk.ts';
import { createRunner } from '../../node/runner.ts';
import { buildSite } from '../../server/build-site.ts';
import { checkExercise, readExercise, readSettings } from '../../workspace/files.ts';
import type { Site } from '../../workspace/protocol.ts';

async function passingExercises(): Promise<Site['exercises']> {
  const runner = createRunner();
  const exercises: Site['exercises'] = {};
  try {
    for (const step of steps) {
      const { status, compiled } = await checkExercise(
        disk,
        runner,
        step,
        readExercise(disk, step),
      );
      if (status === 'passed' && compiled) exercises[step.id] = compiled;
      if (status === 'failed') console.log(`${step.id} is left out, as it does not pass yet.`);
    }
  } finally {
    runner.close();
  }
  const flags = steps.filter((it) => it.id in exercises && !it.feature.given).map((it) => it.flag);
  console.log(`Your game has: ${flags.join(', ') || 'no steps yet'}.`);
  return exercises;
}

export async function run(words: string[]): Promise<number> {
  const isMine = words.join(' ').toLowerCase() === 'mine';
  if (words.length > 0 && !isMine) {
    throw new InputError(`build does not take ${quote(words.join(' '))}. Did you mean mine?`);
  }
  const page = await buildSite({
    settings: readSettings(disk),
    home: `preset=${isMine ? 'mine' : defaultTrack.finishedPreset}`,
    exercises: isMine ? await passingExercises() : {},
  });
  disk.write('dist/index.html', page);
  console.log(
    'Wrote dist/index.html. It is the whole game: double-click it, or send it to a friend.',
  );
  return 0;
}
