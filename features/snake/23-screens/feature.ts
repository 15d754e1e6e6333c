import type { SnakeFeature } from '#snake';

export const feature: SnakeFeature = {
  flag: 'screens',
  title: 'Screens',
  rule: 'A splash screen, a game-over screen and a help screen. H opens the help.',
  hooks: ['splashScreen', 'gameOverScreen', 'helpScreen'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 20,
};
