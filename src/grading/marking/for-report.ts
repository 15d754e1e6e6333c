// The little that the class report keeps of a mark, so that a large class fits in memory.
import type { Mark } from './mark.ts';
import { stepOf } from './rubric.ts';

/** `failed` is absent when the tests did not try the file. */
export type GridCell = Pick<Mark, 'outcome' | 'points' | 'problem' | 'byHand'> & {
  failed?: string[];
};

export type ExtraMark = Omit<Mark, 'tests' | 'work'>;

export function cellOf({ step, outcome, points, problem, byHand, tests }: Mark): GridCell {
  const failed = tests.filter((test) => test.failure).map((test) => test.name);
  // A student's own tests are not the class's.
  const isTried = tests.length > 0 && stepOf(step);
  return { outcome, points, problem, byHand, failed: isTried ? failed : undefined };
}

export function extraOf({ tests: _tests, work: _work, ...kept }: Mark): ExtraMark {
  return kept;
}
