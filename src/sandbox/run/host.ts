import type { Recorder } from '../trace/recorder.ts';
import type { Log, OuterCall, Place } from '../types.ts';

/** All that differs between the places where a student's code runs. */
export interface Host {
  log: Log;
  /** Goes round each call from the game. Given a recorder, `run` records that call. */
  around?(this: void, call: OuterCall, run: (recorder?: Recorder) => unknown): unknown;
  /** Tells a watchdog that the code is still going. See `Pulse`. */
  pulse?(this: void, place: Place, isRisky?: boolean): void;
  /** For `Date`. Without it, the clock moves on by a millisecond each time that it is read. */
  now?(this: void): number;
  /** The work that the file may do in all, counted as `effort`. */
  mostEffort?: number;
  /** For a file of tests: what it can import beyond the game's module, and which errors are results. */
  testing?: {
    module: Record<string, unknown>;
    homeOf(name: string): string;
    isResult(this: void, error: unknown): boolean;
  };
  /** Comments that name the script to a debugger. */
  footer?(this: void, file: string, lineCount: number): string;
}
