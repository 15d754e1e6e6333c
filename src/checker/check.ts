// Runs in a thread, beside the student's file. `runner.ts` is the other end.
import { stepOfFlag, type Step } from '../course/catalogue.ts';
import { setCaseWatcher } from '../kit/cases.ts';
import { setCodeUnderTest } from '../kit/code-under-test.ts';
import type { Part } from '../rules/hook-set.ts';
import type { compileSource } from '../sandbox/compile.ts';
import type { Compiled, Source } from '../sandbox/types.ts';
import type { Line } from './thread.ts';
import { Trial, type Outcome } from './trial.ts';
import type { TestResult } from './verdict.ts';
import { runTestFiles, type Listener, type RunFile } from './vitest-core.ts';

export interface CheckJob {
  type: 'check';
  flag: string;
  source: Source | { compiled: Compiled };
  /** The test files to run, if not only the step's own. */
  tests?: string[];
}

/** What a thread does in its own way. */
export interface Tools {
  runFile: RunFile;
  compile: typeof compileSource;
}

/** The tests' names come first, and then each result, so that little is lost with the thread. */
export type CheckNote = { names: string[] } | { test: TestResult };

/** Runs a step's tests on one version of its exercise. */
export async function checkStep(
  { flag, source, tests }: CheckJob,
  tools: Tools,
  { note, pulse }: Line<CheckNote>,
): Promise<Outcome | undefined> {
  const step = stepOfFlag(flag);
  const compile = (): Compiled =>
    'compiled' in source ? source.compiled : tools.compile(step, source);
  const trial = new Trial(step, compile, { pulse });
  await runTrial(trial, tests ?? [step.files.test], tools, {
    onCollected: (names) => note({ names }),
    runTest: async (name, body) => note({ test: await trial.run(name, body) }),
  });
  return trial.outcome;
}

export function runTrial(
  trial: Trial,
  tests: string[],
  { runFile }: Tools,
  listener: Listener,
): Promise<void> {
  // The solutions run afresh too: a file may be handed a part of one, and change it.
  const borrowed = new Map<Step, Part>();
  setCodeUnderTest(
    () => trial.part(),
    (other) => {
      const part = borrowed.get(other) ?? {
        feature: other.feature,
        code: runFile(other.files.solution),
      };
      borrowed.set(other, part);
      return part;
    },
  );
  setCaseWatcher(trial);
  return runTestFiles(tests, runFile, listener);
}
