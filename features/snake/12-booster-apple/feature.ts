import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'booster-apple',
  title: 'Booster apples',
  rule: 'After every 5 apples, a booster appears for 5 seconds. It gives 3 points.',
  hooks: ['onAppleEaten', 'onEnter'],
  needs: ['eat-apple'],
  preset: ['initial-mode'],
  points: 5,
  minutes: 20,
  hasHunt: true,
  items: {
    booster: {
      symbol: 'B',
      lifeMs: 5000,
      size: 1.25,
      look: [
        // A golden apple with a star on it.
        {
          path: 'M50 29C33 16 10 26 11 53c1 24 19 43 39 36 20 7 38-12 39-36 1-27-22-37-39-24z',
          fill: '#ffc21a',
          stroke: '#a85d00',
          width: 5,
          motion: 'pulse',
        },
        { path: 'M50 30q0-12 8-20', stroke: '#6b4220', width: 6, motion: 'pulse' },
        {
          path: 'M50 33 56 49 74 50 60 61 65 78 50 69 35 78 40 61 26 50 44 49z',
          fill: '#fffbe6',
          stroke: '#e08a00',
          width: 3,
          motion: 'pulse',
        },
      ],
    },
  },
};
