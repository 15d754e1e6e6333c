import type { Track } from '../rules/track-type.ts';
import { advice, values } from './explaining.ts';
import { fitBoard } from './fit-board.ts';
import * as snake from './index.ts';
import { inventing } from './inventing.ts';
import { LAST_LEVEL, SIDES } from './state.ts';

const side = { min: SIDES.smallest, max: SIDES.largest, usual: SIDES.usual };

export const track: Track = {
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
  numbers: { width: side, height: side, apples: { min: 0, max: 9999, usual: 0 } },
  fit(features, numbers) {
    const { message, ...size } = fitBoard(features, {
      width: numbers.width,
      height: numbers.height,
    });
    return { numbers: { ...numbers, ...size }, message };
  },
  symbols: {
    '@': "the snake's head",
    o: 'its body',
    '&': "player 2's head",
    x: "player 2's body",
    A: 'an apple',
    B: 'a booster',
    F: 'a flower',
    '#': 'a wall',
    D: 'a door',
    T: 'a trap',
    P: 'a portal',
    E: 'an eagle',
  },
  reference: ['docs/helpers.md', 'docs/hooks.md'],
  testReference: ['docs/writing-tests.md', 'docs/beyond-the-steps.md'],
  inventing: { ...inventing, preset: ['initial-mode', 'grow-on-eat', 'self-kill'] },
  advice,
  values,
};
