import { anyGame, forMany, gamesWith } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('tail-cut');

const ABOUT_TO_BITE = `
  . . @ 1 .
  5 4 3 2 .
  6 7 . . .`;

function expectLength(game, length, tip) {
  game.expectValue('The length of snake.body', game.snake.body.length, length, tip);
}

test('a snake that bites nothing keeps its length', () => {
  const game = start(`
    . . . @ 1
    6 5 4 3 2`);
  expectLength(game.tick(2), 7, 'It has not bitten itself.');
});

test('a bite removes everything behind the bitten segment', () => {
  const game = start(ABOUT_TO_BITE).press('down').tick();
  game.expectBoard(
    `
    . . o o .
    . . @ o .
    . . . . .`,
    { tip: 'Find the bitten segment with sameCell, and give snake.body the shorter list.' },
  );
});

test('the bitten segment goes too', () => {
  const game = start(ABOUT_TO_BITE).press('down').tick();
  expectLength(game, 4, 'The bitten segment, hidden under the head, must go too.');
});

test('the snake lives, and keeps its score', () => {
  const game = start(ABOUT_TO_BITE, { snake: { score: 5 } });
  game.press('down').tick(2).expectAlive();
  game.expectValue('The score', game.snake.score, 5);
});

test('biting the last segment removes only that one', () => {
  const game = start(`
    . @ 1 .
    4 3 2 .`);
  expectLength(game.press('down').tick(), 4, 'Does your loop reach the last segment?');
});

test('a bite further back leaves a longer snake', () => {
  const game = start(`
    . @ 1 2
    6 5 4 3
    7 8 9 .`);
  expectLength(game.press('down').tick(), 6, 'Cut where the bite is.');
});

test('turning straight back bites the neck', () => {
  const game = start(`
    o o o @ .
    . . . . .`);
  expectLength(game.press('left').tick(), 2, 'Look at every segment from snake.body[1] on.');
});

test('a snake of four can chase its tail round a square', () => {
  const game = start(`
    @ 1 .
    3 2 .`);
  for (const way of ['down', 'right', 'up', 'left']) {
    expectLength(game.press(way).tick(), 4, 'The tail had already left that cell.');
  }
});

test('in any game, a bite cuts the snake just there', () => {
  forMany((any) => {
    const { options, inward } = anyGame(any);
    const game = start(options);
    if (any.oneOf([true, false, true])) game.press(inward);
    const { length } = game.tick().solution.snakes[game.snake.player - 1].body;
    expectLength(game, length, 'Compare the head with all the other segments of this snake.');
    game.expectAsSolution();
  }, 24);
});
