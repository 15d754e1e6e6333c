import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'first-step',
  title: 'Meet the game',
  rule: 'The arrow keys steer. Leaving the board loses.',
  hooks: ['greeting'],
  preset: ['first-step'],
  points: 0,
  minutes: 10,
  given: true,
};
