import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'eat-apple',
  title: 'Eat the apple',
  rule: 'An apple scores 1, and a new one appears somewhere else.',
  hooks: ['appleCell', 'onEnter'],
  preset: ['head-color'],
  points: 1,
  minutes: 15,
  hasHunt: true,
};
