import { disk } from '../../node/disk.ts';
import { resetExercise } from '../../workspace/backups.ts';
import { keepIfSavedOver } from '../../workspace/typed-copies.ts';
import { backupLine } from '../report.ts';
import { oneNamed } from '../words.ts';

export function run(words: string[]): number {
  const work = oneNamed('reset', words);
  keepIfSavedOver(disk, work);
  const backup = resetExercise(disk, work);
  const more = backup ? `\n${backupLine(work, backup)}` : ' There was no work in it to back up.';
  console.log(`${work.files.exercise} is back to its starter.${more}`);
  return 0;
}
