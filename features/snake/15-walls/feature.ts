import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'walls',
  title: 'Walls',
  rule: 'Four walls stand on the board. Hitting one kills.',
  hooks: ['buildLevel', 'checkCrash'],
  preset: ['initial-mode'],
  points: 8,
  minutes: 20,
  smallestSide: 16,
  items: {
    wall: {
      symbol: '#',
      nature: 'fixture',
      look: [{ path: 'M15 15h70v70h-70z', fill: 'slategray' }],
    },
  },
};
