import type { SnakeFeature } from '#snake';

declare module '../../../src/snake/state.ts' {
  interface SnakeMemory {
    /** True if the snake has moved since the last tick. */
    movedEarly: boolean;
  }
}

export const feature: SnakeFeature = {
  flag: 'instant-moves',
  title: 'Instant moves',
  rule: 'A turn moves the snake at once.',
  hooks: ['onKey', 'movesThisTick'],
  rivals: ['turn-queue'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 20,
  snakeMemory: { movedEarly: false },
};
