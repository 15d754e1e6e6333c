import type { HookFunction } from '../rules/hook-set.ts';

/** An exercise's text, or why there is none to check. */
export type Source = { text: string } | { problem: string };

/** A student's file as JavaScript, with every line where it was. It is plain data. */
export interface Compiled {
  /** The body of a function that returns the file's exports, and a `Handle` on each of its functions. */
  code: string;
  /** The line of each function in it. */
  lines: Record<string, number>;
  /** Each name in the file, with what the game's module calls it. */
  imports: [string, string][];
  /** Every name that it uses, and those of them that it tries with `typeof`. */
  names: string[];
  probed: string[];
}

export type Handle = [name: string, get: () => HookFunction, set: (it: HookFunction) => void];

export interface Place {
  file: string;
  line?: number;
}

/** All that differs between the places where a student's code runs. */
export interface Host {
  log(this: void, values: unknown[]): void;
  /** Tells a watchdog that the code is still going. See `Pulse`. */
  pulse?(this: void, place: Place, isRisky?: boolean): void;
  /** For `Date`. Without it, the clock moves on by a millisecond each time that it is read. */
  now?(this: void): number;
  /** The work that the file may do in all, counted as `effort`. */
  mostEffort?: number;
  /** Comments that name the script to a debugger. */
  footer?(this: void, file: string, lineCount: number): string;
}
