import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'first-step',
  title: 'Meet the game',
  rule: 'Steer the snake around the board.',
  hooks: ['greeting'],
  preset: ['first-step'],
  points: 0,
  minutes: 5,
  given: true,
};
