// Faults that are often seen in other Snake games, each cut down to its smallest board.
import { describe, expect, test } from 'vitest';
import { seeds, startGame } from '#kit/snake';
import { draftOf } from '../../../../src/snake/engine.ts';
import { cells } from './support/cells.ts';

describe('two keys within one tick, heading right: up, then left', () => {
  const BOARD = `
    . . . .
    . . . .
    o o @ .`;

  test('no-reverse goes up, and stays going up', () => {
    const game = startGame(BOARD, { flags: ['no-reverse'] }).press('up', 'left');
    expect(game.tick().head).toEqual({ x: 2, y: 1 });
    expect(game.tick().head).toEqual({ x: 2, y: 0 });
  });

  test('turn-queue goes up, and then left', () => {
    const game = startGame(BOARD, { flags: ['no-reverse', 'turn-queue'] }).press('up', 'left');
    expect(game.tick().head).toEqual({ x: 2, y: 1 });
    expect(game.tick().head).toEqual({ x: 1, y: 1 });
  });
});

test('four cells circling a 2 by 2 square live', () => {
  const game = startGame('@ 3\n1 2', { flags: ['self-kill'] });
  for (let lap = 0; lap < 3; lap++) {
    for (const direction of ['right', 'down', 'left', 'up']) game.press(direction).tick();
  }
  expect(game.state).toMatchObject({ status: 'playing', ticks: 12 });
});

test('eating the apple on the last cell of a 2 by 2 board wins', () => {
  const game = startGame('@ A\no o', { flags: ['grow-on-eat', 'self-kill'] });
  expect(game.press('right').tick().state).toMatchObject({ status: 'won', winner: 1, items: [] });
});

test('with one free cell left, the apple appears there', () => {
  for (const seed of seeds(10)) {
    const game = startGame('1 @ A\n2 3 #', { flags: ['eat-apple'], seed }).tick();
    expect(game.items('apple').map(({ at }) => at)).toEqual(cells([1, 1]));
  }
});

describe('a booster', () => {
  const flags = ['booster-apple', 'wraparound'];
  const circling = () =>
    startGame({ flags, height: 8, width: 8, snake: { body: cells([2, 0], [1, 0]) } })
      .put('apple', { x: 7, y: 7 })
      .put('booster', { x: 0, y: 7 });

  test('scores on its last tick', () => {
    expect(circling().tick(34).put('booster').tick().snake.score).toBe(3);
  });

  test('gives no points on the tick that it expires', () => {
    const game = circling().tick(35).put('booster').tick();
    expect(game.snake.score).toBe(0);
    expect(game.items('booster')).toEqual([]);
  });

  test('that takes the score from 14 to 17 opens no door', () => {
    const snake = { body: cells([10, 10], [9, 10]), score: 14, applesEaten: 14 };
    const game = startGame({ flags: ['booster-apple', 'doors'], snake })
      .put('booster')
      .tick(2);
    expect([game.snake.score, game.items('door').length]).toEqual([17, 0]);
    expect(game.put('apple').tick().items('door')).toHaveLength(1);
  });

  test('still stays 5 s at the fastest speed', () => {
    const snake = { body: cells([2, 0], [1, 0]), score: 40, applesEaten: 4 };
    const game = startGame({ flags: [...flags, 'speed-up'], snake })
      .put('apple')
      .tick();
    const bornAt = game.state.timeMs;
    game.put('booster', { x: 5, y: 5 }).put('apple', { x: 6, y: 6 });
    expect(game.tickMs).toBe(60);
    expect(game.tick(83).state.timeMs - bornAt).toBe(4980);
    expect(game.items('booster')).toHaveLength(1);
    expect(game.tick().items('booster')).toHaveLength(0);
  });
});

test('after a life lost heading left, the snake heads the starting way with no keys pending', () => {
  const flags = ['lives', 'fixed-start', 'turn-queue'];
  const game = startGame({ flags, snake: { body: cells([0, 5], [0, 6]) } });
  game.press('left', 'down', 'left').tick();
  expect(game.snake).toMatchObject({ lives: 2, direction: 'right', turns: [] });
  expect(game.tick().head).toEqual({ x: 11, y: 10 });
});

test('Reset pressed ten times leaves normal speed and a score of 0', () => {
  const game = startGame({ flags: ['reset', 'speed-up', 'eat-apple', 'turn-queue'] });
  const fresh = game.state;
  game.eatApples(5).press('up', 'left');
  expect(game.tickMs).toBe(120);
  for (let count = 0; count < 10; count++) {
    game.state = game.call('afterButton', draftOf(game.state), 'Reset');
  }
  expect([game.tickMs, game.snake.score]).toEqual([140, 0]);
  expect(game.state).toEqual(fresh);
});
