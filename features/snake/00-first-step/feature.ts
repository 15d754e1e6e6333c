import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'first-step',
  title: 'Meet the game',
  rule: 'Steer with the arrow keys, and do not crash.',
  hooks: ['greeting'],
  preset: ['first-step'],
  points: 0,
  minutes: 5,
  given: true,
};
