import {
  alone,
  anyGame,
  expectThat,
  forMany,
  gamesWith,
  sameCell,
  seeds,
  showCell,
  step,
  type Play,
} from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('traps');

function expectTraps(game: Play, count: number, tip = '') {
  game.expectValue('The number of traps', game.items('trap').length, count, tip);
}

/** Eats the apple in a few games, and lists the cells on which a trap came up. */
function trapCellsOf(board: string, flags: string[], safe: string[], tip: string) {
  return seeds(12).map((seed) => {
    const game = start(board, { flags, seed }).tick();
    expectTraps(game, 1, 'There is a free cell that is not ahead of any head.');
    const [{ at }] = game.items('trap');
    const isTaken = game.state.snakes.some(({ body }) => body.some((part) => sameCell(part, at)));
    game.expectThat(!isTaken, 'Your trap is under a snake. Choose from freeCells(game).');
    const message = `Your trap is at ${showCell(at)}, within 3 cells ahead of a head. ${tip}`;
    game.expectThat(!safe.includes(showCell(at)), message);
    return showCell(at);
  });
}

test('a game starts with one trap', () => {
  expectTraps(start({ width: 8, height: 8 }), 1);
});

test('an apple is not a trap', () => {
  const game = start(`
    . . . . .
    o o @ A .`);
  game.tick().expectAlive("Check that item.kind is 'trap'.");
});

test('each apple adds one more', () => {
  const game = start({ width: 10, height: 10, flags: ['fixed-start'] });
  expectTraps(game.eatApples(1), 2);
  expectTraps(game.eatApples(2), 4);
});

test('a trap stays for good', () => {
  const game = start({ width: 8, height: 8 });
  expectTraps(game, 1);
  const isForGood = game.items('trap')[0].expiresAt === undefined;
  game.expectThat(isForGood, 'Your trap will disappear. Do not give addItem a time.');
});

test('the trap lies on a random cell', () => {
  const games = seeds(6).map((seed) =>
    start({ width: 8, height: 8, flags: ['fixed-start'], seed }),
  );
  for (const game of games) expectTraps(game, 1);
  const cells = new Set(games.map((game) => showCell(game.items('trap')[0].at)));
  games[0].expectThat(cells.size > 1, '6 games had their trap on the same cell. Use pickRandom.');
});

test(
  'entering a trap kills',
  alone('checkCrash', () => {
    const game = start(`
    . . . . .
    o o @ T .`);
    game.tick().expectDead('Its head is on a trap.');
    game.expectThat(game.state.reason !== '', 'Give kill a reason, for the player to read.');
  }),
);

test('passing beside a trap is safe', () => {
  const game = start(`
    . . T T T
    o o @ . T`);
  game.tick().expectAlive('Only a trap on the cell of the head kills.');
});

test('no trap appears in the 3 cells ahead of the head, but one may in the 4th', () => {
  const board = `
    o o @ A . . . .
    # # # # # # # #`;
  const tip = 'Leave out every one of cellsAhead(game, snake, 3).';
  const cells = trapCellsOf(board, [], ['(4, 0)', '(5, 0)', '(6, 0)'], tip);
  expectThat(cells.includes('(7, 0)'), 'No trap came up 4 cells ahead. Keep only 3 cells clear.');
});

test('the cells ahead go on across an edge that wraps around', () => {
  const board = `
    . . . . o o @ A
    # # # # # # # #`;
  const tip = 'cellsAhead follows the snake across the edge.';
  trapCellsOf(board, ['wraparound'], ['(0, 0)', '(1, 0)', '(2, 0)'], tip);
});

test("no trap appears ahead of the second player's head", () => {
  const board = `
    o o @ A . . .
    # # # # # # #
    x x & . . . .`;
  const safe = ['(4, 0)', '(5, 0)', '(6, 0)', '(4, 2)', '(5, 2)', '(6, 2)'];
  trapCellsOf(board, ['two-players'], safe, 'Go through all of game.snakes.');
});

test('with no safe cell left, no trap appears', () => {
  const game = start(
    `
    . o @ A
    # # # #`,
    { flags: ['wraparound'] },
  );
  expectTraps(game.tick(), 0, 'Both free cells are ahead of the head.');
});

test('in any game, an apple adds a trap on a safe cell', () => {
  forMany((any) => {
    const { options, ahead } = anyGame(any, { smallest: 8, mostCells: 320, longestSnake: 40 });
    const game = start({ ...options, items: [{ kind: 'apple', at: ahead }] }).tick();
    expectTraps(game, 1);
    expectTraps(start({ seed: options.seed, width: 8, height: 9 }), 1, 'A game starts with one.');
    const [{ at }] = game.items('trap');
    const isUnsafe = game.state.snakes.some(({ body, direction }) =>
      [...body, ...[1, 2, 3].map((count) => step(body[0], direction, count))].some((cell) =>
        sameCell(cell, at),
      ),
    );
    game.expectThat(
      !isUnsafe,
      `The trap at ${showCell(at)} is under a snake, or just ahead of one.`,
    );
  }, 4);
});

test(
  'in any game, a trap kills and other items do not',
  alone('checkCrash', () => {
    forMany((any) => {
      const { options, ahead } = anyGame(any, { mostCells: 200, longestSnake: 40 });
      const kind = any.oneOf(['trap', 'flower', 'trap']);
      start({ ...options, items: [{ kind, at: ahead }] })
        .tick()
        .expectAsSolution();
    }, 3);
  }),
);
