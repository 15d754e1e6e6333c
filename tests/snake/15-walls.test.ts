import { anyBoard, anyGame, expectThat, forMany, gamesWith, showCell } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('walls');

function expectLevel(level, board) {
  const body = [7, 6, 5].map((x) => ({ x, y: 5 }));
  const tip = 'Each wall covers wall.length cells, and the first is wall.from itself.';
  start({ level, width: 15, height: 10, snake: { body } }).expectBoard(board, {
    ignore: ['apple'],
    tip,
  });
}

test('level 0 has four walls', () => {
  expectLevel(
    0,
    `
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . . # # # . . . # # # . . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . . . . o o @ . . . . . . .
    . . . . . . . . . . . . . . .
    . . . # # # . . . # # # . . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .`,
  );
});

test('on level 2, each wall runs a different way', () => {
  expectLevel(
    2,
    `
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . . # # # . . . . . # . . .
    . . . . . . . . . . . # . . .
    . . . . . . . . . . . . . . .
    . . . . . o o @ . . . . . . .
    . . . # . . . . . . . . . . .
    . . . # . . . . . # # # . . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .`,
  );
});

test('levels 0 to 3 each have their own arrangement', () => {
  const arrangements = [0, 1, 2, 3].map((level) => {
    const game = start({ level });
    const cells = game.items('wall').map((wall) => showCell(wall.at));
    game.expectValue(`On level ${level}, the number of wall cells`, cells.length, 16);
    return cells.sort().join();
  });
  expectThat(
    new Set(arrangements).size === 4,
    'Two levels have the same walls. Use wallsOf(game).',
  );
});

test('hitting a wall kills the snake', () => {
  const game = start(`
    . . . # .
    o o @ # .
    . . . # .`);
  game.tick().expectDead("Look at the item on the head's cell, snake.body[0].");
  game.expectThat(game.state.reason !== '', 'Give kill a reason, for the player to read.');
});

test('passing beside a wall is safe', () => {
  const game = start(`
    . . # # # #
    o o @ . . .
    . . # # # #`);
  game.tick(2).expectAlive('Its head is on an empty cell.');
});

test('an apple is not a wall', () => {
  const game = start(`
    o o @ A .
    . . . . #`);
  game.tick().expectAlive("Check that the item's kind is 'wall'.");
});

test('only the snake that hits the wall dies', () => {
  const game = start(`
    o o @ . . .
    . . # & x x`);
  const tip = 'Use the snake that you are given.';
  game.tick().expectDead(tip, game.second).expectAlive(tip);
});

test('any level of any board has its walls', () => {
  forMany((any) => {
    const snake = { body: [{ x: 0, y: 0 }] };
    start({ ...anyBoard(any), level: any.number(0, 3), snake }).expectAsSolution({
      ignore: ['apple'],
    });
  }, 8);
});

test('in any game, a wall kills and other items do not', () => {
  forMany((any) => {
    const { options, ahead } = anyGame(any);
    const kind = any.oneOf(['wall', 'flower', 'wall', 'booster']);
    start({ ...options, items: [{ kind, at: ahead }] })
      .tick()
      .expectAsSolution();
  }, 8);
});
