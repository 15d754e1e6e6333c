import { disk } from '../../node/disk.ts';
import { restoreExercise } from '../../workspace/backups.ts';
import { oneStep } from '../words.ts';

export function run(words: string[]): number {
  const step = oneStep('restore', words);
  const { from, replaced } = restoreExercise(disk, step);
  console.log(
    `${step.files.exercise} is ${from ? `restored from ${from}` : 'already the same as its backup'}.`,
  );
  if (replaced) console.log(`What it held is kept in ${replaced}.`);
  return 0;
}
