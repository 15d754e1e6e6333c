import { InputError } from '../base/input-error.ts';
import { toPlain } from '../course/plain-exercise.ts';
import type { Work } from '../course/work.ts';
import { failureOf } from '../kit/failure.ts';
import type { Fault } from '../rules/fault.ts';
import type { CheckJob, CheckNote } from './job.ts';
import type { TestTrace, TraceJob } from './trace.ts';
import { verdictOf, type Against, type TestResult, type Verdict } from './verdict.ts';
import { Stopped, Watchdog, type StartThread } from './watchdog.ts';

/** Checks exercises, one at a time. Each host has one: a child process, or a Worker. */
export interface Runner {
  /** Without `against`, it runs the work's test file. Rejects only when the tests themselves cannot run. */
  check(work: Work, source: CheckJob['source'], against?: Against): Promise<Verdict>;
  /** The values in one test of a verdict. There are none if the file cannot run, or hangs. */
  trace(verdict: Verdict, test: number): Promise<TestTrace | undefined>;
  /** Ends the thread. A later check starts a new one, which reads the tests again. */
  close(): void;
}

export function runnerOn(startThread: StartThread): Runner {
  const watchdog = new Watchdog(startThread);

  async function check(work: Work, source: CheckJob['source'], asked?: Against): Promise<Verdict> {
    const against = { tests: work.files.test ? [work.files.test] : [], ...asked };
    let names: string[] = [];
    const results: TestResult[] = [];
    const onNote = (note: CheckNote): void => {
      if ('names' in note) ({ names } = note);
      else results.push(note.test);
    };
    const cutShort = (fault: Fault): Verdict => {
      const failure = failureOf(fault);
      const untried = names.slice(results.length).map((name) => ({ name, failure, log: [] }));
      return { ...verdictOf(work, [...results, ...untried]), status: 'failed', fault };
    };
    try {
      const job: CheckJob = { type: 'check', exercise: toPlain(work), source, against };
      const run = (isCautious: boolean): Promise<Partial<Verdict> | undefined> =>
        watchdog.run({ ...job, isCautious }, onNote);
      const outcome = await run(false).catch((error: unknown) => {
        // The thread was lost with the results that it was holding, and those tests still count.
        if (error instanceof Stopped && names.length + results.length === 0) return run(true);
        throw error;
      });
      return { ...verdictOf(work, results), ...outcome, ...(outcome?.compiled && { against }) };
    } catch (error) {
      if (error instanceof Stopped) return cutShort(error.fault);
      const { message } = error as Error;
      throw new InputError(
        message.startsWith('tests/')
          ? message
          : `${against.tests[0] ?? `The check of ${work.id}`} could not run: ${message}`,
      );
    }
  }

  async function trace(
    { compiled, tests, against = {} }: Verdict,
    test: number,
  ): Promise<TestTrace | undefined> {
    if (!compiled || !tests[test]) return undefined;
    const job: TraceJob = {
      type: 'trace',
      compiled,
      against,
      test,
      calls: tests[test].calls,
    };
    return watchdog.run<TestTrace>(job).catch(() => undefined);
  }

  return { check, trace, close: () => watchdog.close() };
}
