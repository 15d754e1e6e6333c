import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'grow-on-eat',
  title: 'Grow',
  rule: 'Each apple makes the snake one segment longer.',
  hooks: ['onAppleEaten'],
  needs: ['eat-apple'],
  preset: ['initial-mode'],
  points: 1,
  minutes: 10,
  hasHunt: true,
};
