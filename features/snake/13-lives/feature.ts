import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'lives',
  title: 'Three lives',
  rule: 'The snake has three lives, and keeps its score when it loses one.',
  hooks: ['onGameStart', 'onDeath'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 6,
  minutes: 15,
  hasHunt: true,
};
