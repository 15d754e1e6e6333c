import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'self-kill',
  title: 'Do not bite yourself',
  rule: 'The snake dies when it hits its own body.',
  hooks: ['checkCrash'],
  preset: ['initial-mode', 'grow-on-eat'],
  points: 3,
  minutes: 15,
  hasHunt: true,
};
