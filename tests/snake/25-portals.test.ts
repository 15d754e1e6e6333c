import {
  alone,
  anyBoard,
  anyGame,
  distance,
  expectThat,
  forMany,
  gamesWith,
  seeds,
  showCell,
  type Play,
} from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('portals');

/** A new game on a board so small that few cells are roomy. */
function tinyGame(width: number, height: number, seed: number) {
  return start({ width, height, seed, snake: { body: [{ x: 0, y: 0 }], direction: 'right' } });
}

function expectPair(game: Play) {
  const portals = game.items('portal');
  game.expectValue('The number of portals', portals.length, 2);
  const gap = distance(portals[0].at, portals[1].at);
  game.expectThat(gap >= 3, `The portals should be at least 3 apart. Yours are ${gap} apart.`);
  return portals.map(({ at }) => at);
}

test(
  'a game starts with two portals, at least 3 apart and clear of the edges',
  alone('onLevelStart', () => {
    for (const seed of seeds(10)) {
      const game = start({ width: 8, height: 8, seed });
      const isClear = expectPair(game).every(({ x, y }) => x > 0 && x < 7 && y > 0 && y < 7);
      game.expectThat(isClear, 'A portal is on the edge. Pick both from the list called cells.');
    }
  }),
);

test('both portals lie on random cells', () => {
  const pairs = seeds(6).map((seed) => expectPair(tinyGame(8, 8, seed)).map(showCell));
  const fixed = pairs[0].find((cell) => pairs.every((pair) => pair.includes(cell)));
  expectThat(!fixed, `6 games all had a portal at ${fixed}. Use pickRandom for both.`);
});

test('a board with little room gets two portals or none', () => {
  const tip = 'No two roomy cells are 3 apart here. Add a portal only once you have both cells.';
  const cramped = tinyGame(5, 3, 1);
  cramped.expectValue('The number of portals', cramped.items('portal').length, 0, tip);
  const games = seeds(12).map((seed) => tinyGame(6, 3, seed));
  const paired = games.filter((game) => game.items('portal').length > 0).map(expectPair);
  games[0].expectThat(paired.length > 0, '(1, 1) and (4, 1) are 3 apart, which is far enough.');
});

test(
  'a head that enters a portal comes out beyond the other',
  alone('redirect', () => {
    const game = start(`
    o o @ P . .
    . . . . . .
    . P . . . .`);
    game.tick().expectBoard(
      `
    . o o P . .
    . . . . . .
    . P @ . . .`,
      { tip: 'Return the cell one step past the other portal.' },
    );
  }),
);

test(
  'portals work both ways, and the snake keeps its direction',
  alone('redirect', () => {
    const game = start(
      `
    . . . . .
    . . . P .
    P . . . .
    @ o o . .`,
      { snake: { direction: 'up' } },
    );
    game.tick().expectBoard(
      `
    . . . @ .
    . . . P .
    P . . . .
    o o . . .`,
      { tip: 'Either portal leads to the other, one step on in the same direction.' },
    );
  }),
);

test('the body follows a cell at a time', () => {
  const game = start(`
    . . . . P @ o o
    . . . . . . . .
    . . . . . . P .`);
  game.tick(2).expectBoard(`
    . . . . P o . .
    . . . . . . . .
    . . . . @ o P .`);
  game.tick().expectBoard(`
    . . . . P . . .
    . . . . . . . .
    . . . @ o o P .`);
});

test('other cells and other items lead nowhere', () => {
  const game = start(`
    . . . P . .
    o o @ . A .
    . . . . P .`);
  game.tick(2).expectBoard(
    `
    . . . P . .
    . . o o @ .
    . . . . P .`,
    { tip: 'When no portal lies on the cell, return the cell as it is.' },
  );
});

test('a portal that leads off the board kills, unless the edges wrap around', () => {
  const board = `
    o o @ P .
    . . . . .
    . . . . P`;
  const tip = 'Return the cell beyond the portal even if it is off the board.';
  start(board).tick().expectDead(tip);
  start(board, { flags: ['wraparound'] })
    .tick()
    .expectBoard(
      `
    . o o P .
    . . . . .
    @ . . . P`,
      { tip },
    );
});

test('with no partner, a portal leads nowhere', () => {
  const game = start(`
    o o @ P .
    . . . . .`);
  game.tick(2).expectBoard(`
    . . o o @
    . . . . .`);
});

test('of four portals, the third and fourth are partners', () => {
  const game = start(`
    . P . . P .
    . . . . . .
    o o @ P . .
    . P . . . .`);
  game.tick().expectBoard(
    `
    . P . . P .
    . . . . . .
    . o o P . .
    . P @ . . .`,
    { tip: 'Go through the portals two at a time.' },
  );
});

test(
  'any board gets its two portals',
  alone('onLevelStart', () => {
    forMany((any) => expectPair(start({ ...anyBoard(any, 8, 320), seed: any.number(1, 1000) })), 3);
  }),
);

test(
  'in any game, a portal leads to just beyond its partner',
  alone('redirect', () => {
    forMany((any) => {
      const { options, ahead, emptyCell } = anyGame(any, { longestSnake: 12, mostCells: 200 });
      const items = [ahead, emptyCell()].map((at) => ({ kind: 'portal', at }));
      if (any.oneOf([false, true])) items.reverse();
      start({ ...options, items, flags: ['wraparound'] })
        .tick()
        .expectAsSolution();
    }, 6);
  }),
);
