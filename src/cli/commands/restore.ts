import { restoreExercise } from '../../workspace/backups.ts';
import { oneStep } from '../words.ts';

export function run(words: string[]): number {
  console.log(restoreExercise(oneStep('restore', words)));
  return 0;
}
