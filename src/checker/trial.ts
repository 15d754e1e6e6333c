import type { Exercise } from '../course/work.ts';
import type { CaseWatcher } from '../kit/cases.ts';
import { failureOf, type Failure } from '../kit/failure.ts';
import { FaultError, type Fault } from '../rules/fault.ts';
import type { Part } from '../rules/hook-set.ts';
import type { Host } from '../sandbox/run/host.ts';
import { loadExercise, type Loaded } from '../sandbox/run/load.ts';
import { cappedLog } from '../sandbox/run/log.ts';
import type { Advice, Compiled } from '../sandbox/types.ts';
import { asData, failureFrom } from './failures.ts';
import type { TestResult } from './verdict.ts';

type Outcome = { compiled: Compiled } | { fault: Fault };

/** In the guard's rounds: for all of a step's tests, and for those of them that run away. */
export const MOST_EFFORT = 1_000_000_000;
const MOST_WASTED_EFFORT = 90_000_000;
/** The same for a copy on which advice is tried, so that a newer verdict never waits long behind it. */
const MOST_EFFORT_OF_A_TRY = 30_000_000;
export const MOST_LOG_LINES = 20;

/**
 * One student's file, going through its tests. The file is loaded when the first test begins, so
 * whatever it logs while loading is shown with that test.
 */
export class Trial implements CaseWatcher {
  outcome: Outcome | undefined;
  readonly exercise: Exercise;
  private readonly compile: () => Compiled;
  readonly host: Host;
  private loaded: Loaded | undefined;
  private log: Host['log'] = () => {};
  private logged: string[] = [];
  /** The calls from the game in this test: before its last case, and in all. */
  private calls: [number, number] = [0, 0];
  private hasFailed = false;
  private mostWastedEffort = MOST_WASTED_EFFORT;
  /** Set while the file is loaded anew for each case. */
  private afresh: Compiled | undefined;
  private wasted: { effort: number; fault?: Fault } = { effort: 0 };

  constructor(
    exercise: Exercise,
    compile: () => Compiled,
    { pulse, around }: Pick<Host, 'pulse' | 'around'>,
  ) {
    this.exercise = exercise;
    this.compile = compile;
    this.host = {
      log: (values) => this.log(values),
      pulse,
      mostEffort: MOST_EFFORT,
      around: (call, run) => {
        this.calls[1] += 1;
        return around ? around(call, run) : run();
      },
    };
  }

  /** Finds only which tests pass, and gives up at the first that runs away. */
  beBrief(): void {
    this.hasFailed = true;
    this.host.mostEffort = MOST_EFFORT_OF_A_TRY;
    this.mostWastedEffort = 0;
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
    this.calls[0] = this.calls[1];
    if (this.afresh) this.loaded = loadExercise(this.afresh, this.host);
    this.loaded?.watch.beginCase();
    return true;
  }

  isWorthShrinking(): boolean {
    return !this.hasFailed;
  }

  async run(name: string, body: () => unknown): Promise<TestResult> {
    this.calls = [0, 0];
    this.onCase();
    const failure = await this.attempt(body);
    const result: TestResult = { name, log: this.logged, calls: [...this.calls] };
    if (!failure) return result;
    // Only the first failure is ever drawn or explained, and boards are big.
    if (this.hasFailed)
      return { ...result, failure: asData({ message: failure.message, fault: failure.fault }) };
    this.hasFailed = failure.fault?.kind !== 'todo';
    const drawn = { ...result, failure: asData(failure) };
    const observed = this.observed();
    const isOrdinary = !failure.fault || failure.fault.kind === 'error';
    return {
      ...drawn,
      observed: observed && {
        ...observed,
        leftoverVariable: isOrdinary ? await this.leftoverVariableIn(body) : undefined,
      },
    };
  }

  private load(): void {
    try {
      const compiled = this.compile();
      this.loaded = loadExercise(compiled, this.host);
      this.outcome = { compiled };
    } catch (error) {
      const { fault, message } = failureFrom(error);
      this.outcome = {
        fault: fault ?? { kind: 'load', file: this.exercise.files.exercise, message },
      };
    }
  }

  private observed(): TestResult['observed'] {
    try {
      return this.loaded?.watch.observed();
    } catch {
      // A value that the file made refuses to be looked at.
      return undefined;
    }
  }

  /** If a failed test passes on a file that has forgotten everything, the fault is in what it remembered. */
  private async leftoverVariableIn(body: () => unknown): Promise<Advice | undefined> {
    const compiled = this.outcome && 'compiled' in this.outcome ? this.outcome.compiled : undefined;
    if (!compiled?.memories.length) return undefined;
    const { loaded } = this;
    this.afresh = compiled;
    try {
      this.onCase();
      await body();
    } catch {
      return undefined;
    } finally {
      this.afresh = undefined;
      this.loaded = loaded;
    }
    const names = compiled.memories.map(({ from, to }) => compiled.text.slice(from, to));
    const message = `${names.join(' or ')} is made outside any function, so it still holds what an earlier game left in it. A variable that is made inside a function begins afresh.`;
    return { ...compiled.memories[0], message };
  }

  private async attempt(body: () => unknown): Promise<Failure | undefined> {
    const { wasted } = this;
    if (wasted.fault && wasted.effort > this.mostWastedEffort) return failureOf(wasted.fault);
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
