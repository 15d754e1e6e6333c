import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'portals',
  title: 'Portals',
  rule: 'A head that enters one portal comes out beyond the other.',
  hooks: ['onLevelStart', 'redirect'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 25,
  items: {
    portal: {
      symbol: 'P',
      nature: 'hazard',
      size: 1.5,
      covers: true,
      look: [
        // A whirl.
        { path: 'M4 50a46 46 0 1 0 92 0 46 46 0 1 0-92 0', fill: '#9b5cf640', motion: 'pulse' },
        {
          path: 'M14 50a36 36 0 1 0 72 0 36 36 0 1 0-72 0',
          fill: '#2e1065',
          stroke: '#8b4df0',
          width: 7,
        },
        {
          path: 'M50 50C40 38 50 22 68 27M50 50c15-3 24 14 11 27M50 50C45 65 26 65 21 46',
          stroke: '#c9a6ff',
          width: 6,
          motion: 'spin',
        },
        { path: 'M44 50a6 6 0 1 0 12 0 6 6 0 1 0-12 0', fill: '#f5ecff', motion: 'spin' },
      ],
    },
  },
};
