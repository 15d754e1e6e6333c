import type { SnakeFeature } from '#snake';

declare module '../../../src/snake/state.ts' {
  interface Memory {
    /** The game time at which the next extra apple is due. */
    nextAppleAt: number;
  }
}

export const feature: SnakeFeature = {
  flag: 'many-apples',
  title: 'An orchard',
  rule: 'Another apple appears every 3 seconds, up to 10.',
  hooks: ['afterTick'],
  needs: ['eat-apple'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 15,
  memory: { nextAppleAt: 3000 },
};
