import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'doors',
  title: 'Doors',
  rule: 'A door to the next level opens after 15 apples, then 27 more, then 39 more.',
  hooks: ['afterTick', 'onEnter'],
  needs: ['eat-apple', 'walls'],
  preset: ['initial-mode'],
  points: 10,
  minutes: 45,
  hasHunt: true,
  items: {
    door: {
      symbol: 'D',
      nature: 'fixture',
      size: 1.6,
      look: [
        // An open arch, with light coming through it.
        { path: 'M4 50a46 46 0 1 0 92 0 46 46 0 1 0-92 0', fill: '#ffd23e70', motion: 'pulse' },
        { path: 'M20 82V42a30 30 0 0 1 60 0v40z', fill: '#9a5b22', stroke: '#5a3210' },
        { path: 'M30 82V43a20 20 0 0 1 40 0v39z', fill: '#ffe27a' },
        { path: 'M38 82V46a12 12 0 0 1 24 0v36z', fill: '#fffdf0' },
        {
          path: 'M50 38 54 49 65 53 54 57 50 68 46 57 35 53 46 49z',
          fill: '#f59e0b',
          motion: 'spin',
        },
      ],
    },
  },
};
