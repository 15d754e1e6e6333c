import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'sound',
  title: 'Sound',
  rule: 'Each event has a sound. M mutes.',
  hooks: ['notesFor', 'shouldPlay'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 20,
};
