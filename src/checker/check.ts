// Runs in a thread, beside the student's file. `runner.ts` is the other end.
import { showValue } from '../base/show-value.ts';
import { stepOfFlag, type Step } from '../course/catalogue.ts';
import { setCaseWatcher, type CaseWatcher } from '../kit/cases.ts';
import { setCodeUnderTest } from '../kit/code-under-test.ts';
import { failureOf, TestFailure, type Failure } from '../kit/failure.ts';
import { FaultError, type Fault } from '../rules/fault.ts';
import type { Part } from '../rules/hook-set.ts';
import type { compileSource } from '../sandbox/compile.ts';
import { loadExercise, type Loaded } from '../sandbox/load.ts';
import { cappedLog } from '../sandbox/log.ts';
import type { Compiled, Host, Source } from '../sandbox/types.ts';
import type { Line } from './thread.ts';
import type { TestResult } from './verdict.ts';
import { runTestFiles, type RunFile } from './vitest-core.ts';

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
export type Outcome = { compiled: Compiled } | { fault: Fault };

/** In the guard's rounds: for all of a step's tests, and for those of them that run away. */
const MOST_EFFORT = 1_000_000_000;
const MOST_WASTED_EFFORT = 90_000_000;
const MOST_LOG_LINES = 20;
/** Vitest puts these in some of its messages. */
const COLOURS = /\p{Cc}\[[\d;]*m/gu;

/** Runs a step's tests on one version of its exercise. */
export async function checkStep(
  { flag, source, tests }: CheckJob,
  { runFile, compile }: Tools,
  { note, pulse }: Line<CheckNote>,
): Promise<Outcome | undefined> {
  const step = stepOfFlag(flag);
  const trial = new Trial(
    step,
    () => ('compiled' in source ? source.compiled : compile(step, source)),
    pulse,
  );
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
  await runTestFiles(tests ?? [step.files.test], runFile, {
    onCollected: (names) => note({ names }),
    runTest: async (name, body) => note({ test: await trial.run(name, body) }),
  });
  return trial.outcome;
}

/** One file, going through its tests. It is loaded for the first, whose log is then its own. */
class Trial implements CaseWatcher {
  outcome: Outcome | undefined;
  private readonly load: () => void;
  private loaded: Loaded | undefined;
  private log: Host['log'] = () => {};
  private logged: string[] = [];
  private hasFailed = false;
  private wasted: { effort: number; fault?: Fault } = { effort: 0 };

  constructor(step: Step, compile: () => Compiled, pulse: Host['pulse']) {
    const host: Host = { log: (values) => this.log(values), pulse, mostEffort: MOST_EFFORT };
    this.load = () => {
      try {
        const compiled = compile();
        this.loaded = loadExercise(step, compiled, host);
        this.outcome = { compiled };
      } catch (error) {
        const { fault, message } = failureFrom(error);
        this.outcome = { fault: fault ?? { kind: 'load', file: step.files.exercise, message } };
      }
    };
  }

  part(): Part {
    if (!this.outcome) this.load();
    if (this.outcome && 'fault' in this.outcome) throw new FaultError(this.outcome.fault);
    return this.loaded as Part;
  }

  /** A test's log is that of its last case. */
  onCase(): boolean {
    this.logged = [];
    this.log = cappedLog((line) => this.logged.push(line), MOST_LOG_LINES);
    return true;
  }

  isWorthShrinking(): boolean {
    return !this.hasFailed;
  }

  async run(name: string, body: () => unknown): Promise<TestResult> {
    this.onCase();
    const failure = await this.attempt(body);
    const log = this.logged;
    if (!failure) return { name, log };
    // Only the first failure is ever drawn, and boards are big.
    const kept = this.hasFailed ? { message: failure.message, fault: failure.fault } : failure;
    this.hasFailed = true;
    return { name, log, failure: asData(kept) };
  }

  private async attempt(body: () => unknown): Promise<Failure | undefined> {
    const { wasted } = this;
    if (wasted.fault && wasted.effort > MOST_WASTED_EFFORT) return failureOf(wasted.fault);
    const before = this.loaded?.effort() ?? 0;
    try {
      this.part();
      await body();
      return undefined;
    } catch (error) {
      const failure = failureFrom(error);
      if (failure.fault?.kind === 'runaway') {
        const effort = wasted.effort + (this.loaded?.effort() ?? 0) - before;
        this.wasted = { effort, fault: failure.fault };
      }
      return failure;
    }
  }
}

function failureFrom(error: unknown): Failure {
  if (error instanceof TestFailure) return error.failure;
  if (error instanceof FaultError) return failureOf(error.fault);
  const { message, name } = Object(error) as Partial<Error>;
  const text = String(message ?? showValue(error))
    .replaceAll(COLOURS, '')
    .slice(0, 1000);
  if (name === 'AssertionError') return { message: text.replace(/ \/\/ Object\.is equality$/, '') };
  return { message: `The test could not go on with what your code did: ${text}` };
}

/** A pictured game may hold anything that the file put in it, even itself. */
function asData(failure: Failure): Failure {
  try {
    return JSON.parse(JSON.stringify(failure)) as Failure;
  } catch {
    const pictures = failure.pictures?.map(({ title, text }) => ({ title, text }));
    return { ...failure, pictures };
  }
}
