import type { Work } from '../course/work.ts';
import type { Failure } from '../kit/failure.ts';
import type { Fault } from '../rules/fault.ts';
import type { Advice, Compiled, Observed, Suspect } from '../sandbox/types.ts';

export interface TestResult {
  name: string;
  /** Absent when the test passed. */
  failure?: Failure;
  /** What the student's code logged during this test. */
  log: string[];
  /** How many times the game had called the file: before the test's last case, and by its end. */
  calls?: [number, number];
  /** Of the first failure. `leftoverVariable` is a variable that an earlier test left set. */
  observed?: Observed & { leftoverVariable?: Advice };
}

/** What a file is checked against. */
export interface Against {
  /** The test files, by path. */
  tests?: string[];
  /** Names a kind of work whose `thread.ts` does the checking, in place of the project's tests. */
  kind?: string;
  /** Whatever that `thread.ts` needs, as plain data. */
  given?: unknown;
  /** The file is a copy on which advice is tried, so it is given less work and its failures are not drawn. */
  isTry?: boolean;
}

/** The outcome of checking one version of a student's file. */
export interface Verdict {
  /** The id of the work that was checked. */
  step: string;
  status: 'passed' | 'failed' | 'not-started';
  tests: TestResult[];
  /** Why the file cannot be played at all: it does not load, hangs, or stops the checker. */
  fault?: Fault;
  /** The file, ready to play. Absent when there is a `fault`. */
  compiled?: Compiled;
  /** These two are kept for advice where `compiled` and what the tests observed have been dropped. */
  suspects?: Suspect[];
  warnings?: Advice[];
  /** Of a step that is not started: a file beside its own that may hold the work. */
  stray?: string;
  /** What the `compiled` file was checked against, so that a test can be run again for its values. */
  against?: Against;
  /** What a kind of work finds beyond its tests' results, such as the bugs that a hunt has caught. */
  found?: unknown;
  /** A few words that say more than a count of tests does, such as "caught 3 of 4". */
  summary?: string;
}

export function verdictOf({ id }: Work, tests: TestResult[]): Verdict {
  const isPassed = tests.length > 0 && tests.every((test) => !test.failure);
  return { step: id, status: isPassed ? 'passed' : 'failed', tests };
}

export function countTests(verdicts: Verdict[]): { passed: number; failed: number } {
  const tests = verdicts.flatMap((verdict) => verdict.tests);
  const failed = tests.filter((test) => test.failure).length;
  return { passed: tests.length - failed, failed };
}

/** The line `N passed, N failed`, the same in the terminal and in the page. */
export function tally(verdicts: Verdict[]): string {
  const { passed, failed } = countTests(verdicts);
  return `${passed} passed, ${failed} failed`;
}

/** A failure of what the student has written comes before a `todo()` that they have not got to. */
export function firstFailure({ tests }: Pick<Verdict, 'tests'>): TestResult | undefined {
  const failed = tests.filter((test) => test.failure);
  return failed.find(({ failure }) => failure?.fault?.kind !== 'todo') ?? failed[0];
}

/** What a failed verdict is about: its first failing test, unless the file cannot run at all. */
export function headlineOf(verdict: Verdict): string | undefined {
  return verdict.fault?.kind === 'load' ? 'The file cannot run.' : firstFailure(verdict)?.name;
}

/** The log worth reading: that of the first failure or, with none, of the first test that logs. */
export function logOf(verdict: Verdict): string[] {
  const failed = firstFailure(verdict);
  if (failed?.log.length) return failed.log;
  return verdict.tests.find((test) => test.log.length > 0)?.log ?? [];
}

/** True of a step that passes. A student may write an invention's tests first, so an invention need only not break. */
export function isFitToPlay({ status, compiled, tests }: Verdict): boolean {
  if (compiled?.holds !== 'feature') return status === 'passed';
  return tests.every(({ failure }) => failure?.fault?.file !== compiled.file);
}
