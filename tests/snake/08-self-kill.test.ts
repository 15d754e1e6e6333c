import { anyGame, forMany, gamesWith } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('self-kill');

test('a snake that goes straight does not die', () => {
  const game = start(`
    o o @ . .
    . . . . .`);
  game.tick().expectAlive('Is the head being compared with itself? It is snake.body[0].');
});

test('running into its own body kills the snake', () => {
  const game = start(`
    . . @ 1 .
    5 4 3 2 .
    6 . . . .`);
  game.press('down').tick();
  game.expectDead('Compare cells with sameCell, not ===, and look at every segment.');
  game.expectValue('game.status', game.state.status, 'lost');
  game.expectThat(game.state.reason !== '', 'Give kill a reason, for the player to read.');
});

test('the last segment of the tail kills too', () => {
  const game = start(`
    . @ 1 .
    4 3 2 .`);
  game.press('down').tick().expectDead('Does your loop reach the last segment?');
});

test('a long snake can bite itself far from the head', () => {
  const game = start(`
    . @ 1 2 3
    8 7 6 5 4
    9 . . . .`);
  game.press('down').tick().expectDead('Look at every segment, however long the snake is.');
});

test('turning straight back into its neck kills the snake', () => {
  const game = start(`
    . o o @ .
    . . . . .`);
  game.press('left').tick().expectDead('Look at every segment from snake.body[1] on.');
});

test('passing close beside its own body is safe', () => {
  const game = start(`
    . . . @ 1
    6 5 4 3 2`);
  game.tick(2).expectAlive('Two cells are the same only if both x and y are.');
});

test('a snake of four can chase its tail round a square', () => {
  const game = start(`
    @ 1 .
    3 2 .`);
  for (const way of ['down', 'right', 'up', 'left']) {
    game.press(way).tick().expectAlive('The tail had already left that cell.');
  }
});

test('a snake that has just grown is not killed by its new tail', () => {
  const game = start(
    `
    o o @ A . . .
    . . . . . . .`,
    { flags: ['grow-on-eat'] },
  );
  game.eatApples(2).tick().expectAlive('Only the head can bite.');
});

test('in any game, a snake dies only if it bites itself', () => {
  forMany((any) => {
    const { options, inward } = anyGame(any);
    const game = start(options);
    if (any.oneOf([true, false, true])) game.press(inward);
    game
      .tick()
      .expectAsSolution({ tip: 'Compare the head with all the other segments of this snake.' });
  }, 24);
});
