// Keeps the latest calls of one step's code in one live game, for when the game is paused.
import { fromPlain } from '../course/plain-exercise.ts';
import type { Host } from '../sandbox/run/host.ts';
import { Recorder, statementsOf } from '../sandbox/trace/recorder.ts';
import type { Call } from '../sandbox/trace/types.ts';
import type { Compiled } from '../sandbox/types.ts';
import type { GameTrace, LiveAnswer, LiveJob } from './live-host.ts';

const CALLS_A_HOOK = 8;
/** A hook that draws is called all the time. Past this, it goes unrecorded until the next second. */
const MOMENTS_A_SECOND = 1000;

interface Kept {
  hook: string;
  call: Call;
  isRoutine: boolean;
  /** The game's clock. It is filled in at the end of the job that made the call. */
  timeMs?: number;
}

/** Of each hook's last call: one that changed the game, or else one that does more than draw. */
function mostTelling(calls: Kept[]): number {
  const latest = calls.filter((it) => it === calls.findLast(({ hook }) => hook === it.hook));
  const chosen =
    latest.findLast(({ call }) => call.states.length > 1) ??
    latest.findLast(({ isRoutine }) => !isRoutine);
  return chosen ? calls.indexOf(chosen) : calls.length - 1;
}

export class LiveRecording {
  readonly gameId: number;
  private readonly flag: string | undefined;
  private readonly isPlayback: boolean;
  private compiled: Compiled | undefined;
  private calls: Kept[] = [];
  private timeMs = 0;
  private hasFault = false;
  private hasNews = false;
  private spent = { second: 0, moments: new Map<string, number>() };

  constructor({ id, purpose, recorded }: LiveJob) {
    this.gameId = id;
    this.flag = recorded;
    this.isPlayback = purpose === 'playback';
  }

  /** For a file that is being loaded. What its earlier version did is forgotten. */
  around(compiled: Compiled): Host['around'] {
    const { flag, track, feature } = fromPlain(compiled);
    if (flag !== this.flag) return undefined;
    this.compiled = compiled;
    this.calls = [];
    this.hasNews = true;
    const routine = track.values?.routine ?? [];
    const hasOtherHooks = feature.hooks.some((it) => !routine.includes(it));
    return (outer, run) => {
      const { hook } = outer;
      const second = Math.floor(performance.now() / 1000);
      if (second !== this.spent.second) this.spent = { second, moments: new Map() };
      const spent = this.spent.moments.get(hook) ?? 0;
      if (spent > MOMENTS_A_SECOND) return run();

      const recorder = new Recorder(track, compiled.text, outer);
      const isRoutine = routine.includes(hook);
      const most = isRoutine && hasOtherHooks ? 1 : CALLS_A_HOOK;
      const oldest = this.calls.filter((it) => it.hook === hook).at(-most);
      this.calls = this.calls.filter((it) => it !== oldest);
      this.calls.push({ hook, call: recorder.call, isRoutine });
      this.hasNews = true;
      try {
        return run(recorder);
      } finally {
        this.spent.moments.set(hook, spent + recorder.call.moments.length);
      }
    };
  }

  /** If the clock has gone back in a live game, a new game has begun. */
  endJob({ timeMs = 0, troubles }: LiveAnswer): void {
    if (troubles) this.hasFault = Boolean(troubles.fault);
    if (timeMs < this.timeMs && !this.isPlayback)
      this.calls = this.calls.filter((it) => it.timeMs === undefined);
    for (const it of this.calls) {
      const [game] = it.call.states as { timeMs?: number }[];
      it.timeMs ??= game?.timeMs ?? timeMs;
    }
    this.hasNews ||= timeMs !== this.timeMs;
    this.timeMs = timeMs;
  }

  /** The calls up to this moment, if they differ from those last given, or if `isAskedFor`. */
  news(isAskedFor: boolean): GameTrace | undefined {
    if (!this.compiled || !(this.hasNews || isAskedFor)) return undefined;
    this.hasNews = false;
    const all = this.calls.filter(({ call }) => call.moments.length > 0);
    // A fault undoes its move, so the call to blame can lie ahead of the game's clock.
    const calls = all.filter(
      ({ timeMs = 0 }) => !this.isPlayback || this.hasFault || timeMs <= this.timeMs,
    );
    return {
      text: this.compiled.text,
      calls: calls.map(({ call, timeMs = 0 }) => ({ ...call, msAgo: this.timeMs - timeMs })),
      skipped: 0,
      opensAt: this.hasFault ? calls.length - 1 : mostTelling(calls),
      statements: statementsOf(this.compiled),
      isWoundBack: calls.length < all.length,
    };
  }
}
