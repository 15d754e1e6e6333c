// Vitest's own runner and assertions, without the Vite server and worker pool around them.
// That is what lets a step be checked again in milliseconds.
import * as matchers from '@vitest/expect';
import * as runner from '@vitest/runner';
import * as spy from '@vitest/spy';
import * as chai from 'chai';
import { run } from '../../bin/load-typescript.js';
import { ROOT } from '../node/project.ts';

chai.use(matchers.JestExtend);
chai.use(matchers.JestChaiExpect);
chai.use(matchers.JestAsymmetricMatchers);
chai.config.truncateThreshold = 200;

const expect = Object.assign(
  (value: unknown, message?: string) => chai.expect(value, message),
  chai.expect,
  Reflect.get(globalThis, matchers.ASYMMETRIC_MATCHERS_OBJECT) as object,
);

const { describe, it, test, beforeAll, beforeEach, afterAll, afterEach } = runner;
const hooks = { beforeAll, beforeEach, afterAll, afterEach };
const vitest = { describe, it, test, ...hooks, expect, vi: { fn: spy.fn, spyOn: spy.spyOn } };

const config: runner.VitestRunnerConfig = {
  root: ROOT,
  setupFiles: [],
  name: undefined,
  passWithNoTests: false,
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
  runTest(index: number, body: () => unknown): Promise<void>;
}

/** Runs a test file. An error outside any test, which is its author's, is thrown. */
export async function runTestFile(file: string, listener: Listener): Promise<void> {
  let tests: runner.Test[] = [];
  const [result] = await runner.startTests([file], {
    config,
    importFile: () => run(file, { vitest }),
    onCollected([collected]) {
      tests = testsIn(collected).filter((it) => it.mode === 'run');
      listener.onCollected(tests.map((it) => it.name));
    },
    runTask: (task) => listener.runTest(tests.indexOf(task), runner.getFn(task)),
  });
  const [error] = [result, ...result.tasks].flatMap((task) => task.result?.errors ?? []);
  if (error) throw new Error(error.message);
}
