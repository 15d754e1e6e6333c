// Runs one test again, recording the calls of its last case. The verdict has been given by then.
import { steps } from '../course/catalogue.ts';
import { fromPlain } from '../course/plain-exercise.ts';
import type { Failure } from '../kit/failure.ts';
import type { HookFunction } from '../rules/hook-set.ts';
import { gameOf } from '../rules/random.ts';
import type { Host } from '../sandbox/run/host.ts';
import { look } from '../sandbox/run/look.ts';
import { Recorder, statementsOf } from '../sandbox/trace/recorder.ts';
import { Snapshot } from '../sandbox/trace/snapshot.ts';
import type { Call, Trace } from '../sandbox/trace/types.ts';
import type { Compiled, OuterCall } from '../sandbox/types.ts';
import { runTrial } from './check.ts';
import { asData, failureFrom } from './failures.ts';
import type { Tools } from './job.ts';
import type { Channel } from './thread.ts';
import { Trial } from './trial.ts';
import type { Against, TestResult } from './verdict.ts';

export interface TraceJob {
  type: 'trace';
  compiled: Compiled;
  against: Against;
  /** The test's place, and what the verdict says of it. */
  test: number;
  calls: TestResult['calls'];
}

/** A verdict draws only its first failure. This has the pictures of whichever test was traced. */
export interface TestTrace extends Trace {
  failure?: Failure;
}

const MOST_CALLS = 60;

interface Recorded {
  call: Call;
  /** How well it would explain a failure. */
  interest: number;
}

/** All that a call has done, as text to compare. */
function outcomeOf(result: unknown, args: unknown[], hidden: string[]): string {
  try {
    return JSON.stringify([result, args], (key, value: unknown) => {
      if (hidden.includes(key)) return undefined;
      const isObject = typeof value === 'object' && value && !Array.isArray(value);
      return isObject
        ? Object.entries(value)
            .filter(([it]) => !hidden.includes(it))
            .sort(([a], [b]) => (a < b ? -1 : 1))
        : value;
    });
  } catch {
    return '';
  }
}

/**
 * What the solution does with a call, which is then undone. `isLuck` says that it drew a random
 * number, so that a right answer may differ.
 */
function rehearse(
  solution: unknown,
  { args }: OuterCall,
  hidden: string[],
): { outcome: string; isLuck: boolean } | undefined {
  const game = gameOf(args);
  const before = new Snapshot([game, ...args].map((it) => ['', it]));
  const { random } = game ?? {};
  if (typeof solution !== 'function' || !before.isWhole) return undefined;
  try {
    return {
      outcome: outcomeOf((solution as HookFunction)(...args), args, hidden),
      isLuck: game?.random !== random,
    };
  } catch {
    return undefined;
  } finally {
    before.restore();
  }
}

export async function traceTest(
  { compiled, against, test, calls = [0, 0] }: TraceJob,
  tools: Tools,
  { pulse }: Channel<never>,
): Promise<TestTrace> {
  const exercise = fromPlain(compiled);
  const { track } = exercise;
  const hidden = track.values?.hidden ?? [];
  const step = steps.find(({ feature }) => feature === exercise.feature);
  const solution = step ? tools.runFile(step.files.solution) : {};
  const first = Math.max(calls[0], calls[1] - MOST_CALLS);
  const recorded: Recorded[] = [];
  let [testAt, callAt] = [-1, 0];
  let isRehearsing = false;

  const around: Host['around'] = (outer, run) => {
    if (testAt !== test || isRehearsing || callAt++ < first || callAt > calls[1]) return run();
    isRehearsing = true;
    const expected = look(() => rehearse(solution[outer.hook], outer, hidden));
    isRehearsing = false;
    const recorder = new Recorder(track, compiled.text, outer);
    const entry = { call: recorder.call, interest: 4 };
    recorded.push(entry);
    const result = run(recorder);
    const differs =
      expected && expected.outcome !== look(() => outcomeOf(result, outer.args, hidden));
    entry.interest = differs
      ? 3 - Number(expected.isLuck)
      : Number(recorder.call.states.length > 1);
    return result;
  };

  let failure: Failure | undefined;
  async function keepingFailure(body: () => unknown): Promise<void> {
    try {
      await body();
    } catch (error) {
      failure ??= asData(failureFrom(error));
      throw error;
    }
  }

  const trial = new Trial(exercise, () => compiled, { pulse, around });
  await runTrial(trial, against, tools, {
    onCollected() {},
    // The tests before it run too, as they may leave something in the file's variables.
    runTest: async (name, body) => {
      if (++testAt <= test)
        await trial.run(name, testAt === test ? () => keepingFailure(body) : body);
    },
  });
  const kept = recorded.filter(({ call }) => call.moments.length > 0);
  const most = Math.max(...kept.map((it) => it.interest));
  // A fault in the file ends its test, so the last call is the one to blame.
  const isLastToBlame = most <= 0 || failure?.fault?.file === compiled.file;
  return {
    failure,
    text: compiled.text,
    calls: kept.map((it) => it.call),
    skipped: first - calls[0],
    // A test stops at its first failure, so a later call is nearer to it.
    opensAt: isLastToBlame ? kept.length - 1 : kept.findLastIndex((it) => it.interest === most),
    statements: statementsOf(compiled),
  };
}
