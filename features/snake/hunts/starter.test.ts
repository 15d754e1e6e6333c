// The bug hunt of STEP. Write examples that are true of this rule, and catch its hidden bugs:
// RULE
//
// Check it:  npm run hunt -- STEP

import { test } from 'vitest';
import { gamesWith } from '#kit/snake';

const start = gamesWith('FLAG');

// This example is true, but it is true of every bug too, so it catches none.
test('the snake starts where it is drawn', () => {
  const game = start(`
    . . . . .
    . o o @ .
    . . . . .
  `);
  game.expectValue('The head', game.head, { x: 3, y: 1 });
});

// Add your own examples below. These may help:
// TIPS
