import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'fixed-start',
  title: 'Start in the middle',
  rule: 'Every game starts in the middle, and the snake faces right.',
  hooks: ['startPlace'],
  preset: ['initial-mode'],
  points: 1,
  minutes: 10,
  hasHunt: true,
};
