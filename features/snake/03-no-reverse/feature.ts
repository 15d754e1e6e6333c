import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'no-reverse',
  title: 'No turning back',
  rule: 'The snake cannot turn back into its own body.',
  hooks: ['allowTurn'],
  preset: ['head-color', 'eat-apple'],
  points: 1,
  minutes: 10,
  hasHunt: true,
};
