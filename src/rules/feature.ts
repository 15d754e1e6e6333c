import type { HookSpec } from './hooks.ts';

/** What a `feature.ts` says about its step, in either game. */
export interface Feature {
  /** The same name as the folder, without its number. */
  flag: string;
  title: string;
  /** The rule in one sentence, as a player would be told it. */
  rule: string;
  /** The functions that the exercise exports. Each is named after the hook that it fills. */
  hooks: string[];
  /** Flags that this one cannot play without. */
  needs?: string[];
  /** Flags that cannot play together with this one. Either of the two may say so. */
  rivals?: string[];
  /** Flags that may stay on with this one, but then have no say. */
  overrules?: string[];
  /** The game's numbers, such as its width, for a URL that does not give them. */
  usual?: Record<string, number>;
  /** The flags and named presets that the step is shown with. */
  preset: string[];
  points: number;
  minutes: number;
  /** A track's step 0: finished already, always on, and not a flag. */
  given?: boolean;
  /** Students can hunt the step's wrong answers. Its folder then has a `hunt.txt`. */
  hasHunt?: boolean;
  /** Of a student's own feature: the names that it adds to the game, such as "an item called gem". */
  adds?: string[];
  /** New hooks, which this feature calls and other features fill. */
  offers?: Record<string, HookSpec>;
}

/** The features whose rules are true of a game that has them all. */
export function inForce<F extends Feature>(features: F[]): F[] {
  return features.filter(({ flag }) => !features.some((it) => it.overrules?.includes(flag)));
}
