import { answersFile, type Answers } from '../course/answers.ts';
import type { Step } from '../course/work.ts';
import { disk } from './disk.ts';

export function answersOf(step: Step): Answers {
  return { wrong: [], right: [], survivors: {}, equivalent: {}, ...disk.load?.(answersFile(step)) };
}
