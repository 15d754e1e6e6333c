import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'two-players',
  title: 'Two players',
  rule: 'Two snakes start in the middle column, heading apart. The last one alive wins.',
  hooks: ['playerCount', 'startPlace', 'checkCrash', 'winner'],
  overrules: ['fixed-start', 'random-start'],
  // Only an odd width has a middle column, as far from one wall as from the other.
  usual: { width: 21 },
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 30,
};
