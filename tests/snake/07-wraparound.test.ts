import { test } from 'vitest';
import { gamesWith } from '#kit/snake';

const start = gamesWith('wraparound');

test('leaving by the right edge enters on the left', () => {
  const game = start(`
    . . . . .
    . . o o @
    . . . . .`);
  game.tick().expectBoard(`
    . . . . .
    @ . . o o
    . . . . .`);
});

test('leaving by the left edge enters on the right', () => {
  const game = start(`
    . . . . .
    @ o o . .
    . . . . .`);
  game.tick().expectBoard(`
    . . . . .
    o o . . @
    . . . . .`);
});

test('leaving by the bottom edge enters at the top', () => {
  const game = start(`
    . . . . .
    . o . . .
    . o . . .
    . @ . . .`);
  game.tick().expectBoard(`
    . @ . . .
    . . . . .
    . o . . .
    . o . . .`);
});

test('leaving by the top edge enters at the bottom', () => {
  const game = start(`
    . . . @ .
    . . . o .
    . . . o .
    . . . . .`);
  game.tick().expectBoard(`
    . . . o .
    . . . o .
    . . . . .
    . . . @ .`);
});

test('the snake stays in its row when it leaves along the top', () => {
  const game = start(`
    . . . o o @
    . . . . . .`);
  game.tick().expectBoard(`
    @ . . . o o
    . . . . . .`);
});

test('the snake stays in its column when it leaves along the side', () => {
  const game = start(`
    @ . .
    o . .
    o . .
    . . .
    . . .`);
  game.tick().expectBoard(`
    o . .
    o . .
    . . .
    . . .
    @ . .`);
});
