import { InputError } from '../base/input-error.ts';
import type { Step } from '../course/catalogue.ts';
import { failureOf } from '../kit/failure.ts';
import type { Fault } from '../rules/fault.ts';
import type { Trace } from '../sandbox/trace/types.ts';
import type { Against, CheckJob, CheckNote } from './job.ts';
import type { TraceJob } from './trace.ts';
import { verdictOf, type TestResult, type Verdict } from './verdict.ts';
import { Stopped, Watchdog, type StartThread } from './watchdog.ts';

/** Checks exercises, one at a time. Each host has one: a child process, or a Worker. */
export interface Runner {
  /** Rejects only when the tests themselves cannot run. */
  check(step: Step, source: CheckJob['source'], against?: Against): Promise<Verdict>;
  /** The values in one test of a verdict. There are none if the file cannot run, or hangs. */
  trace(verdict: Verdict, test: number): Promise<Trace | undefined>;
  /** Ends the thread. A later check starts a new one, which reads the tests again. */
  close(): void;
}

export function runnerOn(startThread: StartThread): Runner {
  const watchdog = new Watchdog(startThread);

  async function check(
    step: Step,
    source: CheckJob['source'],
    against: Against = {},
  ): Promise<Verdict> {
    const verdict = await attempt(step, source, against);
    const { bugs, written } = against;
    if (!bugs) return written ? { ...verdict, written } : verdict;
    const { catches = bugs.map(() => null) } = verdict;
    return { ...verdict, catches, status: catches.includes(null) ? 'failed' : verdict.status };
  }

  async function attempt(
    step: Step,
    source: CheckJob['source'],
    against: Against,
  ): Promise<Verdict> {
    let names: string[] = [];
    const results: TestResult[] = [];
    const onNote = (note: CheckNote): void => {
      if ('names' in note) ({ names } = note);
      else results.push(note.test);
    };
    const cutShort = (fault: Fault): Verdict => {
      const failure = failureOf(fault);
      const untried = names.slice(results.length).map((name) => ({ name, failure, log: [] }));
      return { ...verdictOf(step, [...results, ...untried]), status: 'failed', fault };
    };
    try {
      const job: CheckJob = { type: 'check', file: step.files.exercise, source, ...against };
      const outcome = await watchdog.run<Partial<Verdict>, CheckNote>(job, onNote);
      return { ...verdictOf(step, results), ...outcome };
    } catch (error) {
      if (error instanceof Stopped) return cutShort(error.fault);
      const { message } = error as Error;
      throw new InputError(
        message.startsWith('tests/') ? message : `${step.files.test} could not run: ${message}`,
      );
    }
  }

  async function trace(
    { compiled, tests, written }: Verdict,
    test: number,
  ): Promise<Trace | undefined> {
    if (!compiled || !tests[test]) return undefined;
    const job: TraceJob = {
      type: 'trace',
      compiled,
      written,
      test,
      calls: tests[test].calls,
    };
    return watchdog.run<Trace>(job).catch(() => undefined);
  }

  return { check, trace, close: () => watchdog.close() };
}
