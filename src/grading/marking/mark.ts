import type { Failure } from '../../kit/failure.ts';
import type { SentFile } from '../intake/submission.ts';
import type { Graded } from './rubric.ts';

export const OUTCOMES = {
  passed: 'passed',
  failed: 'some tests fail',
  broken: 'does not run',
  stopped: 'was stopped',
  refused: 'not graded',
  'not-started': 'not started',
  missing: 'no file',
};

export const CRASH = 'This file made the checker crash.';

export const isBegun = ({ outcome }: Pick<Mark, 'outcome'>): boolean =>
  outcome !== 'missing' && outcome !== 'not-started';

export interface MarkedTest {
  name: string;
  /** It passes with no work done, or only by a constant, so it earns nothing. */
  isFree: boolean;
  failure?: Failure;
}

/** One student's result for one step. */
export interface Mark {
  step: Graded;
  outcome: keyof typeof OUTCOMES;
  points: number;
  worth: number;
  /** Empty when the tests never got to try the file. */
  tests: MarkedTest[];
  /** Why the file was refused, does not run, or was stopped. */
  problem?: string;
  /** The likely cause of the first failure. */
  cause?: string;
  work?: SentFile;
  /** Of a hunt, in place of a count of tests. */
  summary?: string;
  inventions?: Invented[];
  /** What the instructor gave by hand. `points` is then theirs, and `earned` the tests'. */
  byHand?: { earned?: number; comment?: string };
}

/** One of a student's own features, as the instructor sees it. */
export interface Invented {
  flag: string;
  /** The feature, and its tests if there are any. */
  files: SentFile[];
  tests: MarkedTest[];
  problem?: string;
  /** It is the example that every feature starts as. */
  isUnchanged?: boolean;
}
