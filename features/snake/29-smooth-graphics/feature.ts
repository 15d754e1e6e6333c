import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'smooth-graphics',
  title: 'Smooth graphics',
  rule: 'The snake glides from cell to cell, and food bursts when eaten.',
  hooks: ['snakeShapes', 'burstShapes'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 40,
};
