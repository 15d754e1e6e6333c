import type { SnakeFeature } from '#snake';

declare module '../../../src/snake/state.ts' {
  interface Memory {
    /** The apple count that brings the next flower. */
    nextFlowerAt: number;
  }
}

export const feature: SnakeFeature = {
  flag: 'life-flower',
  title: 'The life flower',
  rule: 'Sometimes a flower appears for 2.5 seconds. It gives one more life.',
  hooks: ['onAppleEaten', 'onEnter'],
  needs: ['eat-apple', 'lives'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 7,
  minutes: 20,
  hasHunt: true,
  memory: { nextFlowerAt: 13 },
  items: {
    flower: {
      symbol: 'F',
      lifeMs: 2500,
      size: 1.35,
      look: [
        {
          path: 'M50 50Q16 58 12 88 44 86 50 50 56 86 88 88 84 58 50 50z',
          fill: '#3d9e23',
          stroke: '#24691a',
          width: 3,
        },
        {
          path: 'M63 32A16 16 0 1 1 71 57A16 16 0 1 1 50 72A16 16 0 1 1 29 57A16 16 0 1 1 37 32A16 16 0 1 1 63 32z',
          fill: '#ff8cc6',
          stroke: '#b4236f',
          motion: 'sway',
        },
        {
          path: 'M50 19 58 39 79 40 62 54 68 75 50 63 32 75 38 54 21 40 42 39z',
          fill: '#ffe3f1',
          motion: 'sway',
        },
        {
          path: 'M38 50a12 12 0 1 0 24 0 12 12 0 1 0-24 0',
          fill: '#ffd23e',
          stroke: '#c77700',
          width: 3,
          motion: 'sway',
        },
      ],
    },
  },
};
