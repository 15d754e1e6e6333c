// Vitest's own runner and assertions, without the Vite server and worker pool around them.
// That is what lets a step be checked again in milliseconds.
import * as runner from '@vitest/runner';

/**
 * Runs one of the project's files afresh, by its path from the root, and gives its exports.
 * Its own imports get `standIns` where there is one.
 */
export type RunFile = (file: string, standIns?: Record<string, object>) => Record<string, unknown>;

export const EXPECT = 'src/checker/expect.ts';
export const kitOf = (trackName: string): string => `src/${trackName}/kit/index.ts`;

let assertions: Record<string, unknown> | undefined;
export const assertionsOf = (runFile: RunFile): Record<string, unknown> =>
  (assertions ??= runFile(EXPECT));

function vitestFor(runFile: RunFile): object {
  const { describe, it, test, beforeAll, beforeEach, afterAll, afterEach } = runner;
  return {
    describe,
    it,
    test,
    beforeAll,
    beforeEach,
    afterAll,
    afterEach,
    get expect() {
      return assertionsOf(runFile).expect;
    },
    get vi() {
      return assertionsOf(runFile).vi;
    },
  };
}

const config: runner.VitestRunnerConfig = {
  root: '/',
  setupFiles: [],
  name: undefined,
  passWithNoTests: true,
  testNamePattern: undefined,
  allowOnly: true,
  sequence: { seed: 0, hooks: 'stack', setupFiles: 'list' },
  chaiConfig: undefined,
  maxConcurrency: 1,
  testTimeout: 0,
  hookTimeout: 0,
  retry: 0,
  includeTaskLocation: false,
  tags: [],
  tagsFilter: undefined,
  strictTags: false,
};

function testsIn(task: runner.Task): runner.Test[] {
  return task.type === 'suite' ? task.tasks.flatMap(testsIn) : [task];
}

export interface Listener {
  onCollected(names: string[]): void;
  /** Runs one test. What it throws is ignored: the listener keeps its own results. */
  runTest(name: string, body: () => unknown): Promise<void>;
}

/** Runs test files as one suite. An error outside any test, which is its author's, is thrown. */
export async function runTestFiles(
  files: string[],
  runFile: RunFile,
  listener: Listener,
): Promise<void> {
  let [collected, run] = [0, 0];
  const results = await runner.startTests(
    files.map((file) => `/${file}`),
    {
      config,
      importFile: (path) => runFile(path.slice(1), { vitest: vitestFor(runFile) }),
      onCollected(suites) {
        const tests = suites.flatMap(testsIn).filter((it) => it.mode === 'run');
        collected = tests.length;
        listener.onCollected(tests.map((it) => it.name));
      },
      runTask(task) {
        run += 1;
        return listener.runTest(task.name, runner.getFn(task));
      },
    },
  );
  for (const [at, result] of results.entries()) {
    const [error] = [result, ...result.tasks].flatMap((task) => task.result?.errors ?? []);
    const hasTests = testsIn(result).some((it) => it.mode === 'run');
    if (error || !hasTests)
      throw new Error(`${files[at]} could not run: ${error?.message ?? 'It has no tests.'}`);
  }
  if (run !== collected)
    throw new Error(
      `${files.join(' or ')} could not run: A hook kept some of its tests from running.`,
    );
}
