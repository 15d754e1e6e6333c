import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'random-start',
  title: 'Start anywhere',
  rule: 'Each game starts in a random place and direction.',
  hooks: ['startPlace'],
  rivals: ['fixed-start'],
  preset: ['initial-mode'],
  points: 2,
  minutes: 30,
  hasHunt: true,
};
