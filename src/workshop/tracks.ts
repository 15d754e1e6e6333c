import * as simon from '../simon/index.ts';
import * as snake from '../snake/index.ts';
import { LAST_LEVEL } from '../snake/state.ts';

/** One game, and its series of steps. */
export interface Track {
  /** Also the name of its folders, and of its module: `#snake`. */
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
  /** The docs that the page shows as its reference. */
  reference: string[];
}

export const snakeTrack: Track = {
  name: 'snake',
  title: 'Snake',
  prefix: 'step',
  module: snake,
  presets: {
    'first-step': [],
    'initial-mode': ['head-color', 'eat-apple', 'no-reverse', 'fixed-start'],
    classic: ['initial-mode', 'grow-on-eat', 'random-start', 'self-kill', 'turn-queue'],
    orchard: ['classic', 'many-apples'],
    minefield: ['classic', 'traps'],
    duel: ['classic', 'two-players'],
    arcade: [
      'initial-mode',
      'grow-on-eat',
      'wraparound',
      'self-kill',
      'reset',
      'speed-up',
      'booster-apple',
      'life-flower',
      'turn-queue',
      'high-scores',
      'screens',
      'sound',
      'portals',
      'harder-levels',
      'smooth-graphics',
    ],
  },
  basePreset: 'initial-mode',
  finishedPreset: 'arcade',
  levels: [0, LAST_LEVEL],
  reference: ['docs/helpers.md', 'docs/hooks.md'],
};

export const simonTrack: Track = {
  name: 'simon',
  title: 'Simon',
  prefix: 'simon',
  module: simon,
  presets: {
    'simon-says': [],
    simon: ['keep-score', 'time-outs', 'player-says', 'choose-your-color'],
  },
  basePreset: 'simon-says',
  finishedPreset: 'simon',
  levels: [1, 4],
  reference: ['docs/simon.md'],
};

export const tracks: Track[] = [snakeTrack, simonTrack];
