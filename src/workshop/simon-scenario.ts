import type { Color, Setup } from '../simon/state.ts';

/** A game that a test played, which the page can play again. */
export interface SimonScenario extends Setup {
  version: 1;
  features: string[];
  /** Those of the features that play the student's code. */
  mine: string[];
  seed: number;
  /** In order. Each is let go at once. */
  presses: { atMs: number; color: Color }[];
  endMs: number;
}

/** One line of a failed test's timeline. */
export interface Row {
  atMs: number;
  who: 'Simon' | 'press' | 'now' | '';
  colors: Color[];
  /** True when there were more colors before these. */
  isCut?: boolean;
  note: string;
  /** Marks the first row where the two timelines part. */
  differs?: boolean;
}

/** Exact, since a time-out can be one millisecond early. */
export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(3).replace(/0{1,2}$/, '')}s`;
}
