import type { SnakeFeature } from '#snake';

declare module '../../../src/snake/state.ts' {
  interface Memory {
    /** The game time at which the clock runs out. */
    endsAt: number;
  }
}

export const feature: SnakeFeature = {
  flag: 'countdown',
  title: 'Beat the clock',
  rule: 'The game ends after 60 seconds. Only a door refills the clock.',
  hooks: ['onLevelStart', 'afterTick', 'gauges'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 15,
  memory: { endsAt: 0 },
};
