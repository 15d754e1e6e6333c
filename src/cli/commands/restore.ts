import { disk } from '../../node/disk.ts';
import { restoreExercise } from '../../workspace/backups.ts';
import { oneNamed } from '../words.ts';

export function run(words: string[]): number {
  const work = oneNamed('restore', words);
  const { from, replaced } = restoreExercise(disk, work);
  console.log(
    `${work.files.exercise} is ${from ? `restored from ${from}` : 'already the same as its backup'}.`,
  );
  if (replaced) console.log(`What it held is kept in ${replaced}.`);
  return 0;
}
