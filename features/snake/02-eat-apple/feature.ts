import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'eat-apple',
  title: 'Eat the apple',
  rule: 'An apple gives 1 point. Then a new apple appears.',
  hooks: ['appleCell', 'onEnter'],
  preset: ['head-color'],
  points: 1,
  minutes: 15,
  hasHunt: true,
};
