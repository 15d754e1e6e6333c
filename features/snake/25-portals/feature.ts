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
      look: [{ path: 'M15 15h70v70h-70z', fill: 'purple' }],
    },
  },
};
