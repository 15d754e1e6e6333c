import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'wraparound',
  title: 'Wrap around the edges',
  rule: 'A snake that leaves at one edge comes back at the opposite edge.',
  hooks: ['pastEdge'],
  preset: ['initial-mode'],
  points: 2,
  minutes: 15,
  hasHunt: true,
};
