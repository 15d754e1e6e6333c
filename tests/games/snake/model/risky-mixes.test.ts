import { describe, expect, test } from 'vitest';
import { distance, seeds, startGame } from '#kit/snake';
import { cells, windingBody } from './support/cells.ts';

describe('a portal beside an edge', () => {
  const BOARD = `
    o @ P . .
    . . . . .
    . . . . P`;

  test('kills without wraparound', () => {
    const game = startGame(BOARD, { flags: ['portals'] })
      .tick()
      .expectBoard(BOARD);
    expect(game.state).toMatchObject({ status: 'lost', reason: 'The snake left the board.' });
  });

  test('leads to the opposite edge with wraparound', () => {
    startGame(BOARD, { flags: ['portals', 'wraparound'] }).tick().expectBoard(`
      . o P . .
      . . . . .
      @ . . . P`);
  });

  test('can be entered across the opposite edge', () => {
    const game = startGame('P . o @\n. P . .', { flags: ['portals', 'wraparound'] }).tick();
    expect(game.head).toEqual({ x: 2, y: 1 });
  });

  test('that leads straight back into its partner does not hang', () => {
    const game = startGame('P o @ . P\n. . . . .', { flags: ['portals', 'wraparound'] });
    expect(game.press('left').tick(2).state.ticks).toBe(2);
  });
});

describe('tail-cut while the snake is in two parts', () => {
  const board = `
    . . . . . . . .
    . . P . . P . .
    . . . . . . . .`;
  // It went in at the left portal heading right, came out at (6, 1), and is curling back.
  const curled = cells([6, 0], [7, 0], [7, 1], [6, 1], [1, 1], [0, 1], [0, 2]);
  const flags = ['portals', 'tail-cut'];

  test('a bite in the front part drops the whole part behind the portal', () => {
    const game = startGame(board, { flags, snake: { body: curled, direction: 'left', score: 4 } });
    expect(game.press('down').tick().snake).toMatchObject({
      alive: true,
      score: 4,
      body: cells([6, 1], [6, 0], [7, 0], [7, 1]),
    });
  });

  test('a bite in the part behind keeps the snake in two parts', () => {
    const body = cells(
      [1, 0],
      [2, 0],
      [3, 0],
      [4, 0],
      [5, 0],
      [6, 0],
      [6, 1],
      [1, 1],
      [0, 1],
      [0, 2],
      [1, 2],
    );
    const game = startGame(board, { flags, snake: { body, direction: 'left' } });
    game.press('left').tick().press('down').tick();
    expect(game.snake.body).toEqual([...cells([0, 1], [0, 0]), ...body.slice(0, 8)]);
  });
});

describe('a door with a long snake', () => {
  const flags = ['doors', 'grow-on-eat', 'self-kill', 'fixed-start', 'no-reverse'];
  const snake = { body: windingBody({ x: 17, y: 8 }, 60, 15), score: 57 };

  test('keeps length and score, and uncoils from one cell without biting itself', () => {
    const game = startGame({ flags, snake }).put('door').tick().put('apple', { x: 0, y: 0 });
    expect(game.snake).toMatchObject({ score: 57, body: Array(60).fill({ x: 10, y: 10 }) });
    game.press('up').tick(3).expectAlive();
    expect(game.snake.body.slice(0, 5)).toEqual(
      cells([10, 7], [10, 8], [10, 9], [10, 10], [10, 10]),
    );
    expect(game.snake.body).toHaveLength(60);
  });

  test('is not cut by tail-cut as it uncoils', () => {
    const game = startGame({ flags: [...flags, 'tail-cut'], snake })
      .put('door')
      .tick();
    expect(game.put('apple', { x: 0, y: 0 }).tick(3).snake.body).toHaveLength(60);
  });

  test('a door on the last level leads to that level again', () => {
    const game = startGame({ flags, snake, level: 3 }).put('door').tick();
    expect(game.state).toMatchObject({ status: 'playing', level: 3, waiting: true });
  });
});

describe('two players', () => {
  const flags = ['two-players', 'doors', 'grow-on-eat', 'self-kill', 'lives'];
  const snake = { body: cells([10, 10], [9, 10], [8, 10], [7, 10]), score: 5, applesEaten: 7 };
  const second = { body: cells([10, 12], [9, 12]), score: 2, applesEaten: 7 };
  const leaving = { body: cells([19, 18], [18, 18]) };

  test('open a door with their apples counted together', () => {
    const game = startGame({ flags, snake, second }).put('apple', { x: 11, y: 12 }).tick();
    expect(game.items('door')).toHaveLength(1);
  });

  test.each([10, 12])('both go through the door that one enters, in row %i', (y) => {
    const game = startGame({ flags, snake, second }).put('apple', { x: 0, y: 0 });
    game.put('door', { x: 11, y }).tick();
    expect(game.state).toMatchObject({ level: 1, waiting: true });
    expect(game.snake).toMatchObject({ score: 5, body: Array(4).fill(game.head) });
    expect(game.second).toMatchObject({ score: 2, body: Array(2).fill(game.second.body[0]) });
    expect(game.tick(3).state.snakes.map((it) => it.lives)).toEqual([3, 3]);
  });

  test('go through a door that one enters as the other loses a life', () => {
    const game = startGame({ flags, snake, second: leaving }).put('door').tick();
    expect([game.state.level, game.second.lives]).toEqual([1, 2]);
  });

  test('one eats its apple as the other loses a life', () => {
    const game = startGame({ flags, snake, second: leaving }).put('apple').tick();
    expect([game.snake.score, game.second.lives]).toEqual([6, 2]);
  });

  test('one restarts out of the way of the other, which is coming across an edge', () => {
    const game = startGame({
      flags: ['two-players', 'lives', 'wraparound', 'traps'],
      width: 8,
      height: 9,
      snake: { body: cells([6, 6], [5, 6]) },
      second: { body: cells([1, 0], [0, 0]) },
    });
    game.put('trap', { x: 2, y: 0 }).put('apple', { x: 7, y: 8 }).tick();
    expect(game.tick(3).state.snakes.map((it) => it.lives)).toEqual([3, 2]);
  });

  test.each([
    ['o @ . .\n. . x &', "Player 2's snake left the board."],
    ['. . o @\n. . x &', "Player 1's snake left the board. Player 2's snake left the board."],
    ['o @ . & x', 'The snakes met head on.'],
  ])('are told whose snake crashed in %j', (board, reason) => {
    expect(startGame(board, { flags: ['two-players'] }).tick().state.reason).toBe(reason);
  });

  test('on one apple both die, it is a draw, and the apple stays', () => {
    const board = 'o @ A & x';
    const game = startGame(board, { flags: ['two-players', 'grow-on-eat'] }).tick();
    expect(game.expectBoard(board).state).toMatchObject({
      status: 'lost',
      snakes: [
        { alive: false, score: 0 },
        { alive: false, score: 0 },
      ],
    });
  });
});

describe('an eagle over a snake that has just restarted', () => {
  const flags = ['eagles', 'lives', 'fixed-start'];

  test('does not take a second life, wherever it was', () => {
    for (const at of cells([10, 10], [11, 10], [13, 10], [9, 10], [10, 9], [12, 11])) {
      const game = startGame({ flags, snake: { body: cells([19, 0], [18, 0]) } });
      expect(game.put('eagle', at).tick(4).snake.lives).toBe(2);
    }
  });

  test('nor does the eagle that took the first', () => {
    const game = startGame({ flags }).put('eagle').tick();
    expect(game.state.reason).toMatch(/eagle/i);
    expect(game.tick(3).snake.lives).toBe(2);
  });
});

describe('instant moves', () => {
  const flags = ['instant-moves', 'countdown', 'wraparound', 'fixed-start'];

  test('take nothing off the countdown, which still ends after 60 s of ticks', () => {
    const game = startGame({ flags });
    while (game.state.status === 'playing' && game.state.ticks < 500) {
      const { timeMs } = game.state;
      expect(game.press('up', 'right').state.timeMs).toBe(timeMs);
      game.tick();
    }
    expect(game.state).toMatchObject({ status: 'lost', ticks: 429, timeMs: 60_060 });
  });

  test('refill the countdown when they go through a door', () => {
    const game = startGame({ flags: [...flags, 'doors'] }).tick(420);
    game.put('apple', { x: 0, y: 0 }).put('door', { x: game.head.x, y: 9 }).press('up');
    expect(game.state.level).toBe(1);
    expect(game.wander(5000).state.status).toBe('playing');
  });

  test('do not make a one-cell snake bite the segment that it has just grown', () => {
    const game = startGame('A . .\n@ . .', {
      flags: ['instant-moves', 'grow-on-eat', 'self-kill'],
    });
    expect(game.press('up').tick().snake).toMatchObject({ alive: true, score: 1 });
  });
});

test('a portal that is moved out of the way of a start never touches its partner', () => {
  const board = `
    . . . . . . o @
    . . . . . . . .
    . . . . . P . .
    P . . . . . . .`;
  for (const seed of seeds(30)) {
    const game = startGame(board, { flags: ['portals', 'lives', 'fixed-start'], seed }).tick();
    const [moved, partner] = game.items('portal').map(({ at }) => at);
    expect(moved).not.toEqual({ x: 5, y: 2 });
    expect(distance(moved, partner)).toBeGreaterThan(1);
    // These two touch it across an edge.
    expect(cells([7, 3], [0, 0])).not.toContainEqual(moved);
  }
});
