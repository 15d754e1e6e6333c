import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'booster-apple',
  title: 'Booster apples',
  rule: 'After every 5th apple a booster appears for 5 seconds. It scores 3.',
  hooks: ['onAppleEaten', 'onEnter'],
  needs: ['eat-apple'],
  preset: ['initial-mode'],
  points: 5,
  minutes: 15,
  items: {
    booster: { symbol: 'B', lifeMs: 5000, look: [{ path: 'M15 15h70v70h-70z', fill: 'gold' }] },
  },
};
