// The tests of my-flag. Change one to say what your idea should do, and then make it pass.
//
// Check it:  npm test -- my-flag

import { test } from 'vitest';
import { gamesWith } from '#kit/snake';

const start = gamesWith('my-flag');

test('a game runs without an error', () => {
  start().wander(2000).eatApples(3);
});

test('an apple brings a treat', () => {
  const game = start();
  game.eatApples(1);
  game.expectValue('The number of treats', game.items('my-flag').length, 1);
});

test('a treat scores 2', () => {
  const game = start(`
    . . . . .
    o o @ * .
    . . . . .
  `);
  game.tick();
  game.expectValue('The score', game.snake.score, 2);
});
