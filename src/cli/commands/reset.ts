import { disk } from '../../node/disk.ts';
import { resetExercise } from '../../workspace/backups.ts';
import { backupLine } from '../report.ts';
import { oneStep } from '../words.ts';

export function run(words: string[]): number {
  const step = oneStep('reset', words);
  const backup = resetExercise(disk, step);
  const more = backup ? `\n${backupLine(step, backup)}` : ' There was no work in it to back up.';
  console.log(`${step.files.exercise} is back to its starter.${more}`);
  return 0;
}
