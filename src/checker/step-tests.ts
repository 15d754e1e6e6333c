// Runs a step's test files, which import `vitest`, without Vitest's server and worker pool.
// That is what lets a step be checked again in milliseconds.
import type { assertions as Assertions } from './expect.ts';
import { finishInTime, Suite, type Test } from './suite/suite.ts';
import { refusingOthers, takeRefusal } from './suite/unavailable.ts';

/**
 * Runs one of the project's files afresh, by its path from the root, and gives its exports.
 * Its own imports get `standIns` where there is one.
 */
export type RunFile = (file: string, standIns?: Record<string, object>) => Record<string, unknown>;

export const EXPECT = 'src/checker/expect.ts';
export const kitOf = (trackName: string): string => `src/${trackName}/kit/index.ts`;

let assertions: typeof Assertions | undefined;
export const assertionsOf = (runFile: RunFile): typeof Assertions =>
  (assertions ??= runFile(EXPECT).assertions as typeof Assertions);

export interface Listener {
  onCollected(names: string[]): void;
  /** Runs one test, whose `body` throws or rejects if it fails. */
  runTest(name: string, body: () => unknown): Promise<void>;
}

async function testsIn(file: string, runFile: RunFile): Promise<Test[]> {
  const suite = new Suite({
    expectOf: () => assertionsOf(runFile).expect,
    afterBody: () => assertions?.settle(),
  });
  const vitest = {
    __esModule: true,
    ...suite.functions,
    get expect() {
      return assertionsOf(runFile).expect;
    },
    get vi() {
      return assertionsOf(runFile).vi;
    },
  };
  try {
    runFile(file, { vitest: refusingOthers(vitest, '') });
    const tests = await finishInTime(suite.collect());
    if (tests.length === 0) throw new Error('It has no tests.');
    return tests;
  } catch (error) {
    throw couldNotRun(file, error);
  }
}

function couldNotRun(file: string, error: unknown): Error {
  return new Error(`${file} could not run: ${(Object(error) as Error).message ?? String(error)}`);
}

/** Runs test files as one list of tests. Throws if a file cannot run, which is for its author to mend. */
export async function runTestFiles(
  files: string[],
  runFile: RunFile,
  listener: Listener,
): Promise<void> {
  // A student's own tests may have left a refusal.
  takeRefusal();
  try {
    const tests: (Test & { file: string })[] = [];
    for (const file of files)
      tests.push(...(await testsIn(file, runFile)).map((test) => ({ ...test, file })));
    listener.onCollected(tests.map(({ name }) => name));
    for (const test of tests) {
      await listener.runTest(test.name, () => finishInTime(test.run()));
      const refusal = takeRefusal();
      if (refusal) throw couldNotRun(test.file, refusal);
    }
  } finally {
    // The thread goes on to other files, which must not meet these tests' spies.
    assertions?.vi.restoreAllMocks();
  }
}
