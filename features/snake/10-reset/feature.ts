import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'reset',
  title: 'A Reset button',
  rule: 'The Reset button starts a new game.',
  hooks: ['buttons', 'afterButton'],
  preset: ['initial-mode'],
  points: 4,
  minutes: 15,
  hasHunt: true,
};
