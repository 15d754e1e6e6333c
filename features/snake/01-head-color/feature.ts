import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'head-color',
  title: 'Colour the head',
  rule: 'The head has a different colour from the body.',
  hooks: ['segmentColor'],
  preset: [],
  points: 1,
  minutes: 10,
  hasHunt: true,
};
