import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'turn-queue',
  title: 'Never lose a turn',
  rule: 'Up to 3 quick turns are kept, and made one after another.',
  hooks: ['queueTurn'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 15,
};
