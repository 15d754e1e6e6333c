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
    trap: { symbol: 'T', nature: 'hazard', look: [{ path: 'M15 15h70v70h-70z', fill: 'red' }] },
  },
};
