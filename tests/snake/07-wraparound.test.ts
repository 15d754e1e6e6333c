import { anyBoard, DIRECTIONS, forMany, gamesWith, step } from '#kit/snake';
import { test } from 'vitest';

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

test('every edge of any board leads to the opposite one', () => {
  forMany((any) => {
    const { width, height } = anyBoard(any, 3, Infinity);
    const direction = any.oneOf(DIRECTIONS);
    const [x, y] = [any.number(0, width - 1), any.number(0, height - 1)];
    const head = {
      up: { x, y: 0 },
      down: { x, y: height - 1 },
      left: { x: 0, y },
      right: { x: width - 1, y },
    }[direction];
    const snake = { body: [head, step(head, direction, -1)], direction };
    start({ width, height, snake, items: [] }).tick().expectAsSolution();
  }, 14);
});
