import type { Step } from '../course/catalogue.ts';
import type { Failure } from '../kit/failure.ts';
import type { Fault } from '../rules/fault.ts';
import type { Advice, Compiled, Observed, Source } from '../sandbox/types.ts';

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

/** What a bug did, in the first true example that caught it. */
export interface Catch {
  by: string;
  failure: Failure;
}

/** The outcome of one step's tests on one version of its file. */
export interface Verdict {
  step: string;
  status: 'passed' | 'failed' | 'not-started';
  tests: TestResult[];
  /** Why the file cannot be played at all: it does not load, hangs, or stops the checker. */
  fault?: Fault;
  /** The file, ready to play. Absent when there is a `fault`. */
  compiled?: Compiled;
  /** The likely cause of the first failure, where what it is worked out from has been dropped. */
  cause?: Advice;
  /** Of a step that is not started: a file beside its own that may hold the work. */
  stray?: string;
  /** Of a hunt, whose tests are the examples on the solution: each bug, with `null` for one that got away. */
  catches?: (Catch | null)[];
  /** Of an invention: the student's tests. */
  written?: Source;
}

export function verdictOf(step: Step, tests: TestResult[]): Verdict {
  const isPassed = tests.length > 0 && tests.every((test) => !test.failure);
  return { step: step.id, status: isPassed ? 'passed' : 'failed', tests };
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

export function firstFailure(verdict: Verdict): TestResult | undefined {
  return verdict.tests.find((test) => test.failure);
}

/** What a failed verdict is about: its first failing test, unless the file is past testing. */
export function headlineOf(verdict: Verdict): string | undefined {
  return verdict.fault?.kind === 'load' ? 'The file cannot run.' : firstFailure(verdict)?.name;
}

/** The log worth reading: that of the first failure or, with none, of the first test that logs. */
export function logOf(verdict: Verdict): string[] {
  const failed = firstFailure(verdict);
  if (failed?.log.length) return failed.log;
  return verdict.tests.find((test) => test.log.length > 0)?.log ?? [];
}

/** The words `caught N of M`. */
export function caughtOf({ catches = [] }: Pick<Verdict, 'catches'>): string {
  return `caught ${catches.filter(Boolean).length} of ${catches.length}`;
}

/** True of a step that passes. An invention's tests may run ahead of it, so it need only not break. */
export function isFitToPlay({ status, compiled, tests }: Verdict): boolean {
  if (!compiled?.feature) return status === 'passed';
  return tests.every(({ failure }) => failure?.fault?.file !== compiled.file);
}
