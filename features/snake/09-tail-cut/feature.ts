import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'tail-cut',
  title: 'Bite off your tail',
  rule: 'The snake gets shorter when it bites its own body.',
  hooks: ['afterMove'],
  rivals: ['self-kill'],
  preset: ['initial-mode', 'grow-on-eat'],
  points: 4,
  minutes: 15,
  hasHunt: true,
};
