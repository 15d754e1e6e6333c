import type { SnakeFeature } from '#snake';

declare module '../../../src/snake/state.ts' {
  interface Memory {
    /** The apple count that brings the next flower. */
    nextFlowerAt: number;
  }
}

export const feature: SnakeFeature = {
  flag: 'life-flower',
  title: 'The life flower',
  rule: 'Now and then a flower appears for 2.5 seconds. It gives a life.',
  hooks: ['onAppleEaten', 'onEnter'],
  needs: ['eat-apple', 'lives'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 7,
  minutes: 15,
  memory: { nextFlowerAt: 13 },
  items: {
    flower: { symbol: 'F', lifeMs: 2500, look: [{ path: 'M15 15h70v70h-70z', fill: 'hotpink' }] },
  },
};
