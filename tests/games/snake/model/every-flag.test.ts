// The game with no flags, and what stays true under every flag.
import { describe, expect, test } from 'vitest';
import { freeCells, seeds, showCell, startGame } from '#kit/snake';
import { cells } from './support/cells.ts';

const placesOf = (game, kind) => game.items(kind).map(({ at }) => showCell(at));

describe('with no flags', () => {
  test('three cells wait in a random row of a 20 by 20 board, with one apple on a fixed cell', () => {
    const games = seeds(30).map((seed) => startGame({ seed }));
    for (const { state, snake, head, tickMs } of games) {
      expect(state).toMatchObject({ width: 20, height: 20, waiting: true });
      expect(snake).toMatchObject({ direction: 'right', score: 0, lives: 1 });
      expect(snake.body).toEqual([0, 1, 2].map((back) => ({ x: head.x - back, y: head.y })));
      expect(tickMs).toBe(140);
    }
    expect(new Set(games.map((game) => game.head.y)).size).toBeGreaterThan(8);
    expect(new Set(games.map((game) => placesOf(game, 'apple').join()))).toEqual(
      new Set(['(15, 5)']),
    );
  });

  test('the last key before a tick counts, even straight back over the snake', () => {
    const game = startGame('. . . .\no o @ .').press('up', 'left').tick(2);
    expect(game.snake).toMatchObject({ alive: true, body: cells([0, 1], [1, 1], [2, 1]) });
  });

  test('the apple cannot be eaten', () => {
    const game = startGame('o @ A . .').tick(3).expectBoard('. . A o @');
    expect(game.snake).toMatchObject({ score: 0, applesEaten: 0 });
  });

  test('leaving the board loses and says why, and then nothing changes', () => {
    const game = startGame('o @').tick();
    const { state } = game;
    expect(state).toMatchObject({ status: 'lost', reason: 'The snake left the board.' });
    expect(game.press('left').tick().state).toBe(state);
  });
});

test.each([
  ['the edge', '. o o @', []],
  ['a wall', 'o o @ #', ['walls']],
  ['a trap', 'o o @ T', ['traps']],
  ['itself', '1 @ 5 6\n2 3 4 .', ['self-kill']],
  ['the other snake', '. . x . .\no @ x & .', ['two-players']],
])('a snake killed by %s stays where it was', (_cause, board, flags) => {
  const game = startGame(board, { flags });
  const { body } = game.snake;
  expect(game.tick().snake).toMatchObject({ alive: false, lives: 0, body });
});

test('the game waits for a key at the start, after a lost life and after a door', () => {
  const game = startGame({ flags: ['lives', 'doors', 'fixed-start'] });
  const waits = [game.state, game.press('right').state, game.put('wall').tick().state];
  waits.push(game.tick().state, game.put('door').tick().state, game.press('up').state);
  expect(waits.map((state) => state.waiting)).toEqual([true, false, true, false, true, false]);
});

describe('where items appear', () => {
  const POCKET = `
    o @ A # .
    . . . T .`;
  const applesOn = (board, flags) =>
    new Set(
      seeds(80).flatMap((seed) => placesOf(startGame(board, { flags, seed }).tick(), 'apple')),
    );

  test('any free cell can come up, but none that walls and traps seal off', () => {
    expect(applesOn(POCKET, ['eat-apple'])).toEqual(
      new Set(['(0, 0)', '(0, 1)', '(1, 1)', '(2, 1)']),
    );
  });

  test('a cell that can be reached across an edge is not sealed off', () => {
    expect(applesOn(POCKET, ['eat-apple', 'wraparound'])).toContain('(4, 1)');
  });

  test('nor is one that can be reached through a portal', () => {
    const game = startGame('o @ P # P . . # .', { flags: ['portals'] });
    expect(freeCells(game.state)).toEqual(cells([5, 0], [6, 0]));
  });

  test('an eagle takes up no cell', () => {
    expect(freeCells(startGame('o @ E', { flags: ['eagles'] }).state)).toEqual(cells([2, 0]));
  });

  test('an apple that finds no place is tried again each tick', () => {
    const snake = { body: cells([0, 1], [0, 1], [0, 1]), direction: 'up' };
    const game = startGame('A B\n. B', { flags: ['eat-apple', 'booster-apple'], snake }).tick();
    expect(game.state).toMatchObject({ status: 'playing', applesOwed: 1 });
    expect(placesOf(game.press('right').tick(), 'apple')).toEqual([]);
    expect(placesOf(game.press('down').tick(), 'apple')).toEqual(['(0, 1)']);
  });
});

describe('filling the board', () => {
  test('a snake that fills every cell that is not sealed off wins', () => {
    const game = startGame('1 @ # .\n2 A # .', { flags: ['grow-on-eat'] });
    expect(game.press('down').tick().state.status).toBe('won');
  });

  test('a snake one cell short of that plays on', () => {
    const game = startGame('1 @ # .\n. A # .', { flags: ['grow-on-eat'] });
    expect(game.press('down').tick().state.status).toBe('playing');
  });

  test('a long snake that lies coiled has filled nothing', () => {
    const snake = { body: cells(...Array(9).fill([0, 0])) };
    expect(startGame('. A .\n. . .', { flags: ['grow-on-eat'], snake }).tick().state.status).toBe(
      'playing',
    );
  });
});

describe('the start cells and the 3 ahead', () => {
  const aboutToDie = (seed = 1) =>
    startGame({
      flags: ['lives', 'fixed-start', 'eat-apple'],
      snake: { body: cells([19, 0], [18, 0]) },
      seed,
    });

  test.each(['apple', 'booster', 'trap', 'portal'])(
    'are cleared of any %s, which moves',
    (kind) => {
      for (let x = 8; x <= 13; x++) {
        const game = aboutToDie(x).put(kind, { x, y: 10 }).tick();
        const [{ at }] = game.items(kind);
        expect(game.head).toEqual({ x: 10, y: 10 });
        expect(at.y === 10 && at.x >= 8 && at.x <= 13).toBe(false);
      }
    },
  );

  test('an item just beyond them stays', () => {
    const game = aboutToDie().put('trap', { x: 14, y: 10 }).tick();
    expect(placesOf(game, 'trap')).toEqual(['(14, 10)']);
  });

  test('a wall stays, and the snake starts at the nearest safe place, in its row if it can', () => {
    const game = aboutToDie().put('wall', { x: 13, y: 10 }).tick();
    expect([placesOf(game, 'wall'), game.head]).toEqual([['(13, 10)'], { x: 9, y: 10 }]);
  });

  test('an apple with nowhere else to go may lie just ahead', () => {
    const options = { flags: ['eat-apple'], width: 2, height: 2 };
    const snake = { body: cells([0, 0], [0, 1], [1, 1]), direction: 'right' };
    expect(placesOf(startGame({ ...options, snake }), 'apple')).toEqual(['(1, 0)']);
  });
});
