import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'self-kill',
  title: 'Mind your tail',
  rule: 'Running into its own body kills the snake.',
  hooks: ['checkCrash'],
  preset: ['initial-mode', 'grow-on-eat'],
  points: 3,
  minutes: 15,
  hasHunt: true,
};
