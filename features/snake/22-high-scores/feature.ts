import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'high-scores',
  title: 'High scores',
  rule: 'The ten best scores are kept, with names.',
  hooks: ['bestScores', 'isHighScore'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 20,
};
