import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'harder-levels',
  title: 'Harder levels',
  rule: 'Each level is faster and has more walls. From level 2, eagles aim ahead.',
  hooks: ['tickLength', 'buildLevel', 'eagleTarget'],
  needs: ['doors', 'eagles'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 25,
};
