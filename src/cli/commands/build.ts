import { mkdirSync, writeFileSync } from 'node:fs';
import { createJudge } from '../../judge/judge.ts';
import { inProject, readExercise, readSettings } from '../../judge/project.ts';
import { buildSite } from '../../server/build-site.ts';
import { steps } from '../../workshop/catalogue.ts';
import { InputError, quote } from '../../workshop/names.ts';
import type { Site } from '../../workshop/protocol.ts';
import { snakeTrack } from '../../workshop/tracks.ts';

async function passingExercises(): Promise<Site['exercises']> {
  const judge = createJudge();
  const exercises: Site['exercises'] = {};
  try {
    for (const step of steps) {
      const { status, compiled } = await judge.check(step, readExercise(step));
      if (status === 'passed' && compiled) exercises[step.id] = compiled;
      if (status === 'failed') console.log(`${step.id} is left out, as it does not pass yet.`);
    }
  } finally {
    judge.close();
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
    settings: readSettings(),
    home: `preset=${isMine ? 'mine' : snakeTrack.finishedPreset}`,
    exercises: isMine ? await passingExercises() : {},
  });
  mkdirSync(inProject('dist'), { recursive: true });
  writeFileSync(inProject('dist/index.html'), page);
  console.log(
    'Wrote dist/index.html. It is the whole game: double-click it, or send it to a friend.',
  );
  return 0;
}
