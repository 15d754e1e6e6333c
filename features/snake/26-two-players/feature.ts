import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'two-players',
  title: 'Two players',
  rule: 'A second snake steers with WASD. The last one alive wins.',
  hooks: ['playerCount', 'startPlace', 'checkCrash', 'winner'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 30,
};
