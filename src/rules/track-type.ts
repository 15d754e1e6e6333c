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
  /** Changes those numbers to what the features need, and says so if it had to. */
  fit?(features: Feature[], numbers: Record<string, number>): Fitted;
  /** The docs that the page shows as its reference. */
  reference: string[];
}

export interface Fitted {
  numbers: Record<string, number>;
  message?: string;
}
