import { stripVTControlCharacters } from 'node:util';
import { createContext, Script } from 'node:vm';
import { showValue } from '../base/show-value.ts';
import type { Step } from '../course/catalogue.ts';
import { setCodeUnderTest } from '../kit/code-under-test.ts';
import { TestFailure, type Failure } from '../kit/failure.ts';
import { compileSource, evaluateApart, formatLog } from '../node/node-host.ts';
import { inProject, starterOf, type Source } from '../node/project.ts';
import { describeFault, FaultError, type Fault } from '../rules/fault.ts';
import type { Part } from '../rules/hook-set.ts';
import type { LoopGuard } from '../sandbox/guard.ts';
import { loadExercise, type Compiled } from '../sandbox/load.ts';
import type { TestResult, Verdict } from './verdict.ts';
import { runTestFile } from './vitest-core.ts';

/** The loop guard stops nearly everything sooner. This is for the rest, such as a runaway regex. */
const LONGEST_TEST_MS = 4000;
/** Once this much time has gone on endless loops, the remaining tests are not tried. */
const PATIENCE_MS = 1500;
const LOG = { lines: 20, characters: 1000 };

const stopwatch = { context: createContext({}), script: new Script('work()') };

function withinTimeLimit(work: () => unknown): unknown {
  stopwatch.context.work = work;
  try {
    return stopwatch.script.runInContext(stopwatch.context, {
      timeout: LONGEST_TEST_MS,
      displayErrors: false,
    });
  } finally {
    stopwatch.context.work = undefined;
  }
}

function failureFrom(error: unknown): Failure {
  if (error instanceof TestFailure) return error.failure;
  if (error instanceof FaultError) return { message: error.message, fault: error.fault };
  const { message, name } = Object(error) as Partial<Error>;
  const text = stripVTControlCharacters(message ?? showValue(error)).slice(0, 1000);
  if (name === 'AssertionError') return { message: text.replace(/ \/\/ Object\.is equality$/, '') };
  return { message: `The test could not go on with what your code did: ${text}` };
}

/** Runs a step's tests on one version of its exercise. `onNames` hears of the tests first. */
export async function checkStep(
  step: Step,
  source: Source,
  onNames: (names: string[]) => void,
): Promise<Verdict> {
  const file = step.files.exercise;
  let tests: TestResult[] = [];
  let log: string[] = [];
  let guard: LoopGuard | undefined;
  let compiled: Compiled | undefined;
  let part: Part | undefined;
  let fault: Fault | undefined;
  let runaway: Failure | undefined;
  let runawayMs = 0;

  function record(...values: unknown[]): void {
    if (log.length < LOG.lines) log.push(formatLog(values).slice(0, LOG.characters));
    else if (log.length === LOG.lines) log.push('… and more, which is not shown');
  }

  async function attempt(work: () => unknown): Promise<Failure | undefined> {
    try {
      await withinTimeLimit(work);
      return undefined;
    } catch (error) {
      if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') {
        return failureFrom(error);
      }
      const message = 'The code here ran for seconds without finishing, so it was stopped.';
      fault = { kind: 'runaway', file, line: guard?.line, message };
      return failureOf(fault);
    }
  }

  function load(): void {
    compiled = compileSource(step, source);
    const host = { evaluate: evaluateApart, log: record, onGuard: (it: LoopGuard) => (guard = it) };
    part = loadExercise(step, compiled, host);
  }

  async function runTest(index: number, body: () => unknown): Promise<void> {
    if (!part && !fault) {
      const failure = await attempt(load);
      if (failure) fault = failure.fault ?? { kind: 'load', file, message: failure.message };
      setCodeUnderTest(() => part as Part);
    }
    const began = performance.now();
    let failure: Failure | undefined;
    if (fault) failure = failureOf(fault);
    else failure = runawayMs > PATIENCE_MS ? runaway : await attempt(body);
    if (failure?.fault?.kind === 'runaway') {
      runaway = failureOf(failure.fault);
      runawayMs += performance.now() - began;
    }
    // Only the first failure is ever drawn, and boards are big.
    if (failure && tests.some((test, other) => other < index && test.failure)) {
      failure = { message: failure.message, fault: failure.fault };
    }
    tests[index] = { name: tests[index].name, failure, log };
    log = [];
  }

  await runTestFile(inProject(step.files.test), {
    onCollected(names) {
      tests = names.map((name) => ({ name, failure: { message: 'It did not run.' }, log: [] }));
      onNames(names);
    },
    runTest,
  });
  return {
    step: step.id,
    status: statusOf(step, source, tests),
    tests,
    ...(fault ? { fault } : { compiled }),
  };
}

function failureOf(fault: Fault): Failure {
  return { message: describeFault(fault), fault };
}

function statusOf(step: Step, source: Source, tests: TestResult[]): Verdict['status'] {
  if (tests.every((test) => !test.failure)) return 'passed';
  const bare = (text: string): string => text.replaceAll(/\s/g, '');
  return 'text' in source && bare(source.text) === bare(starterOf(step)) ? 'not-started' : 'failed';
}
