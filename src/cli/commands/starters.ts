import { steps } from '../../course/catalogue.ts';
import { stepsNamed } from '../../course/step-names.ts';
import { disk } from '../../node/disk.ts';
import { resetExercise } from '../../workspace/backups.ts';
import { readExercise, starterOf } from '../../workspace/files.ts';
import { backupLine } from '../report.ts';

/** For authors: lists the starters that are out of date, or makes the named ones again. */
export function run(words: string[]): number {
  const isCheck = words.length === 0;
  const named = isCheck || words[0] === 'all' ? steps : stepsNamed(words, ['all']);
  const stale = named.filter((step) => {
    const source = readExercise(disk, step);
    return !('text' in source) || source.text !== starterOf(disk, step);
  });
  for (const step of stale) {
    const backup = isCheck ? undefined : resetExercise(disk, step);
    console.log(`${isCheck ? 'Out of date:' : 'Wrote'} ${step.files.exercise}`);
    if (backup) console.log(`  ${backupLine(step, backup)}`);
  }
  if (stale.length === 0) console.log('The starters are current.');
  else if (isCheck) console.log('Make them again with: npm run starters -- all');
  return isCheck && stale.length > 0 ? 1 : 0;
}
