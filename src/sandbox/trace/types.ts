// A recording of a student's code, as plain data.
import type { Span } from '../types.ts';

/** Plain words, or a value. */
export type Phrase = string | Shown;

export interface Shown {
  text: string;
  /** The whole of a value that `text` cuts short. */
  full?: string;
  /** What it stands for on the board, in the game's own terms. */
  spots?: unknown[];
}

/** One round of a loop, or one call of a function. */
export interface Visit extends Span {
  line: number;
  /** Of a function. */
  name?: string;
  isLoop: boolean;
  /** From 1. Visits that share a `series` are the rounds of one run of a loop. */
  count: number;
  series: number;
  /** The visit that it is inside. */
  outer?: number;
  /** Where each statement starts that began to run in it, whether or not it got to its end. */
  begun: number[];
}

export interface Moment {
  kind: 'start' | 'true' | 'false' | 'value' | 'change' | 'log' | 'fault';
  line: number;
  /** Where the code that ran begins. */
  from: number;
  visit: number;
  words: Phrase[];
  /** A place in the call's `states`. */
  state?: number;
}

/** One call from the game. */
export interface Call {
  /** Such as `pastEdge({ x: 5, y: 1 }, game)`. */
  title: string;
  moments: Moment[];
  visits: Visit[];
  /** The game as the call found it, and after each change. */
  states: unknown[];
  /** True if it went on beyond what was recorded. */
  isCut?: boolean;
  /** In a paused game: how much of the game's time has passed since. */
  msAgo?: number;
}

export interface Trace {
  /** The file that ran. */
  text: string;
  calls: Call[];
  /** How many calls came before these. */
  skipped: number;
  /** The call that matters. */
  opensAt: number;
  /** Each statement inside a function, to tell which did not run. */
  statements: (Span & { line: number })[];
}
