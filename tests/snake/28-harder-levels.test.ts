import {
  alone,
  anyBoard,
  anyGame,
  forMany,
  gamesWith,
  isOnBoard,
  showCell,
  startGame,
  step,
  type Play,
} from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('harder-levels');

const BOARD = `
  . . . . . . . .
  o o @ . . . . .
  . . . . . . . .`;

const wallsIn = (game: Play) => game.items('wall').map(({ at }) => showCell(at));

function expectTarget(game: Play, x: number, y: number, tip: string, player = 1) {
  const draft = game.draft();
  const target = game.call('eagleTarget', draft, draft.snakes[player - 1]);
  game.expectValue(`On level ${draft.level}, the eagle's target`, target, { x, y }, tip);
}

test(
  'each level makes a tick 10 ms shorter',
  alone('tickLength', () => {
    for (const level of [0, 1, 2, 3]) {
      const game = start(BOARD, { level });
      game.expectValue(`On level ${level}, the length of a tick`, game.tickMs, 140 - 10 * level);
    }
  }),
);

test('the 10 ms come off the time that speed-up has left', () => {
  const game = start(BOARD, { level: 2, flags: ['speed-up'], snake: { score: 10 } });
  const what = 'On level 2, with ms at 100, the length of a tick';
  game.expectValue(what, game.tickMs, 80, 'Start from ms, which is not always 140.');
});

test('a tick is never shorter than 60 ms', () => {
  const game = start(BOARD, { level: 3, flags: ['speed-up'], snake: { score: 15 } });
  const what = 'On level 3, with ms at 80, the length of a tick';
  game.expectValue(what, game.tickMs, 60, 'Never return less than 60.');
});

test.each([0, 1, 2, 3])('level %i has that many extra walls, of 3 cells each', (level) => {
  const usual = wallsIn(startGame({ flags: ['walls', 'fixed-start'], level }));
  const game = start({ flags: ['fixed-start'], level });
  const extra = wallsIn(game).filter((cell) => !usual.includes(cell));
  const tip = 'Build game.level walls, each of 3 cells and from a start of its own.';
  game.expectValue(
    `On level ${level}, the number of extra wall cells`,
    extra.length,
    3 * level,
    tip,
  );
  const allowed = [
    [1, 2],
    [16, 17],
    [16, 2],
  ].flatMap(([x, y]) => [0, 1, 2].map((count) => showCell({ x: x + count, y })));
  const stray = extra.find((cell) => !allowed.includes(cell));
  game.expectThat(
    !stray,
    `You have a wall at ${stray}. Each covers its start and the 2 cells to the right.`,
  );
});

test('on levels 0 and 1, an eagle aims at the head', () => {
  for (const level of [0, 1]) {
    expectTarget(start(BOARD, { level }), 2, 1, 'Below level 2, return the head.');
  }
});

test(
  'from level 2, an eagle aims 3 cells ahead of the head',
  alone('eagleTarget', () => {
    for (const level of [2, 3]) {
      expectTarget(
        start(BOARD, { level }),
        5,
        1,
        'From level 2, aim at the last of 3 cells ahead.',
      );
    }
  }),
);

test('it aims ahead of the snake that it hunts, whichever way that one heads', () => {
  const game = start(
    `
    . . . . .
    . . . . .
    o o @ . .
    . . . . &
    . . . x x`,
    { level: 2, flags: ['two-players'] },
  );
  expectTarget(game, 4, 0, 'Use the snake that you are given.', 2);
});

test('near an edge, it aims at the last cell before the edge', () => {
  const game = start(
    `
    o o @ .
    . . . .`,
    { level: 2 },
  );
  expectTarget(game, 3, 0, 'cellsAhead gives fewer than 3 cells here. Take its last.');
});

test('with no cell ahead, it aims at the head', () => {
  const game = start(
    `
    . o o @
    . . . .`,
    { level: 2 },
  );
  expectTarget(game, 3, 0, 'cellsAhead gives an empty list here.');
});

test(
  'any level of any board has its extra walls',
  alone('buildLevel', () => {
    forMany((any) => {
      const level = any.number(1, 3);
      const options = { ...anyBoard(any, 12, 500), level, snake: { body: [{ x: 0, y: 0 }] } };
      const game = start(options);
      const allowed = startGame({ ...options, level: 3, flags: ['harder-levels'] });
      const usual = wallsIn(startGame({ ...options, flags: ['walls'] }));
      const extra = wallsIn(game).filter((cell) => !usual.includes(cell));
      game.expectValue(
        `On level ${level}, the number of extra wall cells`,
        extra.length,
        3 * level,
      );
      const stray = extra.find((cell) => !wallsIn(allowed).includes(cell));
      game.expectThat(
        !stray,
        `There should be no wall at ${stray}. Go right from extraWallStarts(game).`,
      );
    }, 4);
  }),
);

test('in any game, the level sets the speed and where eagles aim', () => {
  forMany((any) => {
    const game = start(anyGame(any, { longestSnake: 30 }).options);
    const { level } = game.state;
    const ms = any.number(60, 200);
    const what = `On level ${level}, with ms at ${ms}, the length of a tick`;
    game.expectValue(
      what,
      game.call('tickLength', ms, game.draft()),
      Math.max(ms - level * 10, 60),
    );
    const path = [0, 1, 2, 3].map((count) =>
      step(game.head, game.snake.direction, level < 2 ? 0 : count),
    );
    const { x, y } = path.findLast((cell) => isOnBoard(game.state, cell))!;
    expectTarget(game, x, y, '', game.snake.player);
  }, 12);
});
