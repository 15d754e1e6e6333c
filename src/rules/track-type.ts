import type { Feature } from './feature.ts';

/** One game, and its series of steps. Each `src/GAME/track.ts` exports one as `track`. */
export interface Track {
  /** Also the name of its folders, and of its module: `#NAME`. */
  name: string;
  title: string;
  /** What its steps are called: `step` makes `step3`. */
  prefix: string;
  /** Everything that its exercises may import. */
  module: Record<string, unknown>;
  /** Each lists flags and other presets. A later flag displaces an earlier rival. */
  presets: Record<string, string[]>;
  /** The preset that flags apply to when the URL names no step and no preset. */
  basePreset: string;
  /** The preset that is the finished game. */
  finishedPreset: string;
  /** The first level and the last. */
  levels: [number, number];
  /** The game's own URL parameters, each a whole number. */
  numbers?: Record<string, { min: number; max: number; usual: number }>;
  /** What is chosen in the game's own menus, and so not in the URL. */
  menus?: string[];
  /** Changes those numbers to what the features need, and says so if it had to. */
  fit?(features: Feature[], numbers: Record<string, number>): Fitted;
  /** What each symbol stands for, where a failure draws the game as text. */
  symbols?: Record<string, string>;
  /** The docs that the page shows as its reference. */
  reference: string[];
  /** Those that come first in a hunt or an invention. */
  testReference?: string[];
  /**
   * What lets a student invent a feature. Its lesson and starters are in features/GAME/inventing/,
   * and src/GAME/kit/in-play.ts tries it in play.
   */
  inventing?: Inventing;
  /** What helps to name a student's mistakes. */
  advice?: {
    /** The quoted words that mean something to the game. */
    words(features: Feature[]): string[];
    /** By helper: its parameters, as a student would write them. */
    parameters: Record<string, string>;
    /** By hook that is given several values: their names, in order, as the starters have them. */
    hookParameters: Record<string, string>;
    /** The helpers that only give an answer, so that to ignore it is a slip. */
    questions: string[];
    /** The helper that compares two values like this one, if there is such a helper. */
    sameness?(value: unknown): string | undefined;
  };
  /** What helps to show a student's values. */
  values?: {
    /** The fields of the game that are the engine's own business. */
    hidden: string[];
    /** The hooks that are asked again and again, as to draw. A paused game opens on another if it can. */
    routine: string[];
    /** What a value stands for on the board. The game's `Moment` lights these. */
    spotsOf(value: unknown): unknown[];
  };
}

export interface Fitted {
  numbers: Record<string, number>;
  message?: string;
}

export interface Inventing {
  hooks: string[];
  /** The flags and presets that an invention is shown with. */
  preset: string[];
  /** The game's own fields of a feature, beyond those that every game has. */
  fields: string[];
  /** Which of those has the starting values of what a student writes as `memory`, if it is one. */
  startsOf(memory: string): string | undefined;
  /** The names of the things that these features put in the game. */
  taken(features: Feature[]): string[];
  /** Checks those fields, and completes them. `path` leads to the value that is wrong. */
  read(
    written: Record<string, unknown>,
    features: Feature[],
    refuse: (path: string[], message: string) => never,
  ): Partial<Feature>;
}
