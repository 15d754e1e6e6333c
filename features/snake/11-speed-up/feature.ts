import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'speed-up',
  title: 'Speed up',
  rule: 'Each point makes the snake faster.',
  hooks: ['tickLength'],
  preset: ['initial-mode'],
  points: 4,
  minutes: 20,
  hasHunt: true,
};
