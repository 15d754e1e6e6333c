import { resetExercise } from '../../workspace/backups.ts';
import { oneStep } from '../words.ts';

export function run(words: string[]): number {
  console.log(resetExercise(oneStep('reset', words)));
  return 0;
}
