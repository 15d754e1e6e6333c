import type { Remark } from '../../checker/advice.ts';
import type { Cause } from '../../checker/try-fixes.ts';
import type { Verdict } from '../../checker/verdict.ts';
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
  unmarked: 'not marked yet',
  marked: 'marked by hand',
};

export const CRASH = 'This file made the checker crash.';

/** A mark's `cause`. There is none if the file cannot run and its `problem` says the same. */
export function causeInWords({ line, message }: Cause, { fault }: Verdict): string | undefined {
  return message === fault?.message ? undefined : `The likely cause is on line ${line}: ${message}`;
}

export const isBegun = ({ outcome }: Pick<Mark, 'outcome'>): boolean =>
  outcome !== 'missing' && outcome !== 'not-started';

/** The outcome to show: work that waits for the instructor is `marked` once they have given a mark. */
export function outcomeOf({ outcome, byHand }: Pick<Mark, 'outcome' | 'byHand'>): Mark['outcome'] {
  return outcome === 'unmarked' && byHand?.earned !== undefined ? 'marked' : outcome;
}

export const isAwaitingMark = (mark: Mark): boolean => outcomeOf(mark) === 'unmarked';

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
  /** The line of the file that `cause` or `problem` is about. */
  line?: number;
  /** With no cause: the file's warnings, or else what TypeScript says of it, where it was asked. */
  remarks?: Remark[];
  /** What the file would earn with the one repair of spelling or punctuation that its advice names. */
  ifRepaired?: number;
  work?: SentFile;
  /** Of a hunt, in place of a count of tests. */
  summary?: string;
  /** What its kind has to say, such as the bugs that got away in a hunt. */
  findings?: string[];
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
