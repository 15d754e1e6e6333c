// Keeps the latest calls of one step's code in a live game, for when the game is paused.
import { fromPlain } from '../course/plain-exercise.ts';
import type { Host } from '../sandbox/run/host.ts';
import { Recorder, statementsOf } from '../sandbox/trace/recorder.ts';
import type { Call, Trace } from '../sandbox/trace/types.ts';
import type { Compiled } from '../sandbox/types.ts';

const CALLS_A_HOOK = 8;
/** A hook that draws is called all the time. Past this, it goes unrecorded until the next second. */
const MOMENTS_A_SECOND = 1000;

export class LiveRecording {
  /** The step to record, if any. */
  flag: string | undefined;
  private compiled: Compiled | undefined;
  private calls: { hook: string; call: Call }[] = [];
  private hasNews = false;
  private spent = { second: 0, moments: new Map<string, number>() };

  /** For a file that is being loaded. What its earlier version did is forgotten. */
  around(compiled: Compiled): Host['around'] {
    const { flag, track } = fromPlain(compiled);
    if (flag === this.flag) this.begin(compiled);
    return (outer, run) => {
      const { hook } = outer;
      const second = Math.floor(performance.now() / 1000);
      if (second !== this.spent.second) this.spent = { second, moments: new Map() };
      const spent = this.spent.moments.get(hook) ?? 0;
      if (flag !== this.flag || spent > MOMENTS_A_SECOND) return run();
      if (compiled !== this.compiled) this.begin(compiled);

      const recorder = new Recorder(track, compiled.text, outer);
      const own = this.calls.filter((it) => it.hook === hook);
      this.calls = [
        ...this.calls.filter((it) => it !== own.at(-CALLS_A_HOOK)),
        { hook, call: recorder.call },
      ];
      this.hasNews = true;
      try {
        return run(recorder);
      } finally {
        this.spent.moments.set(hook, spent + recorder.call.moments.length);
      }
    };
  }

  /** The calls, if there are any that have not been given yet. */
  news(): Trace | undefined {
    if (!this.hasNews || !this.compiled) return undefined;
    this.hasNews = false;
    const calls = this.calls.map(({ call }) => call).filter(({ moments }) => moments.length > 0);
    return {
      text: this.compiled.text,
      calls,
      skipped: 0,
      opensAt: calls.length - 1,
      statements: statementsOf(this.compiled),
    };
  }

  private begin(compiled: Compiled): void {
    this.compiled = compiled;
    this.calls = [];
    this.hasNews = true;
  }
}
