import { anyBoard, forMany, gamesWith, sameCell, seeds, showCell } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('fixed-start');

function expectHead(game, cell, tip = '') {
  const board = `On a board of ${game.state.width} by ${game.state.height}`;
  game.expectThat(
    sameCell(game.head, cell),
    `${board}, the head should start at ${showCell(cell)}. Yours is at ${showCell(game.head)}. ${tip}`.trim(),
  );
}

test('the head starts at the centre', () => {
  expectHead(start().startAsAsked(), { x: 10, y: 10 });
});

test('the snake starts heading right', () => {
  const game = start().startAsAsked();
  game.expectValue('The direction', game.snake.direction, 'right');
});

test('every game starts in the same place', () => {
  for (const seed of seeds(4)) expectHead(start({ seed }), { x: 10, y: 10 });
});

test('a board that is not square has its own centre', () => {
  const game = start({ width: 16, height: 12 }).startAsAsked();
  expectHead(game, { x: 8, y: 6 }, 'x comes from game.width, and y from game.height.');
});

test('an odd side is halved and rounded down', () => {
  const game = start({ width: 11, height: 9 }).startAsAsked();
  expectHead(game, { x: 5, y: 4 }, 'Math.floor rounds down.');
});

test('the start is the centre of any board', () => {
  forMany((any) => {
    const board = anyBoard(any, 8, Infinity);
    const game = start({
      ...board,
      level: any.number(0, 3),
      snake: { body: [{ x: 0, y: 0 }] },
      items: [],
    }).startAsAsked();
    expectHead(game, { x: board.width >> 1, y: board.height >> 1 });
    game.expectValue('The direction', game.snake.direction, 'right');
  });
});
