import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'wraparound',
  title: 'Wrap around the edges',
  rule: 'Leaving one edge enters at the opposite one.',
  hooks: ['pastEdge'],
  preset: ['initial-mode'],
  points: 2,
  minutes: 15,
  hasHunt: true,
};
