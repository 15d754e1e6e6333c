// The little that the class report keeps of a mark, so that a large class fits in memory.
import { outcomeOf, type Mark } from './mark.ts';
import { stepOf } from './rubric.ts';

/** `failed` is absent when the tests did not try the file. */
export type GridCell = Pick<Mark, 'outcome' | 'points' | 'problem' | 'ifRepaired' | 'byHand'> & {
  failed?: string[];
};

export type ExtraMark = Omit<Mark, 'tests' | 'work'>;

export function cellOf(mark: Mark): GridCell {
  const { step, points, problem, ifRepaired, byHand, tests } = mark;
  const failed = tests.filter((test) => test.failure).map((test) => test.name);
  // A student's own tests are not the class's.
  const isTried = tests.length > 0 && stepOf(step);
  return {
    outcome: outcomeOf(mark),
    points,
    problem,
    ifRepaired,
    byHand,
    failed: isTried ? failed : undefined,
  };
}

export function extraOf({ tests: _tests, work: _work, ...kept }: Mark): ExtraMark {
  return kept;
}
