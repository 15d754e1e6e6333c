import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'walls',
  title: 'Walls',
  rule: 'The board has four walls. The snake dies when it hits one.',
  hooks: ['buildLevel', 'checkCrash'],
  preset: ['initial-mode'],
  points: 8,
  minutes: 30,
  hasHunt: true,
  smallestSide: 16,
  items: {
    wall: {
      symbol: '#',
      nature: 'fixture',
      look: [
        // Two courses of stone, laid so that neighbouring cells make one wall.
        { path: 'M0 0h100v100H0z', fill: '#465063' },
        {
          path: 'M8 8h84v32H8zM-8 56h50v32H-8zM58 56h50v32H58z',
          fill: '#7c889e',
          stroke: '#7c889e',
          width: 8,
        },
        { path: 'M10 9h80M0 57h40M60 57h40', stroke: '#a3aec2', width: 7 },
      ],
    },
  },
};
