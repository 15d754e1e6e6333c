import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'doors',
  title: 'Doors',
  rule: 'Enough apples open a door to the next level: 15, then 27, then 39.',
  hooks: ['afterTick', 'onEnter'],
  needs: ['eat-apple', 'walls'],
  preset: ['initial-mode'],
  points: 10,
  minutes: 25,
  items: {
    door: { symbol: 'D', nature: 'fixture', look: [{ path: 'M15 15h70v70h-70z', fill: 'orange' }] },
  },
};
