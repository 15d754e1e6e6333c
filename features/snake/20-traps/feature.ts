import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'traps',
  title: 'Traps',
  rule: 'Each apple adds a red trap. Entering one kills.',
  hooks: ['onLevelStart', 'onAppleEaten', 'checkCrash'],
  needs: ['eat-apple'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 20,
  items: {
    trap: {
      symbol: 'T',
      nature: 'hazard',
      size: 1.15,
      look: [
        // A spiked mine.
        {
          path: 'M50 3 60 26 83 17 74 40 97 50 74 60 83 83 60 74 50 97 40 74 17 83 26 60 3 50 26 40 17 17 40 26z',
          fill: '#8f1418',
          stroke: '#5e0b0e',
          width: 3,
        },
        { path: 'M21 50a29 29 0 1 0 58 0 29 29 0 1 0-58 0', fill: '#e5322d', stroke: '#7a1013' },
        { path: 'M40 40l20 20m0-20L40 60', stroke: '#ffffff', width: 8 },
      ],
    },
  },
};
