import { test } from 'vitest';
import { gamesWith, showCell, startGame, type Play } from '#kit/snake';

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

test('each level makes a tick 10 ms shorter', () => {
  for (const level of [0, 1, 2, 3]) {
    const game = start(BOARD, { level });
    game.expectValue(`On level ${level}, the length of a tick`, game.tickMs, 140 - 10 * level);
  }
});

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

test('from level 2, an eagle aims 3 cells ahead of the head', () => {
  for (const level of [2, 3]) {
    expectTarget(start(BOARD, { level }), 5, 1, 'From level 2, aim at the last of 3 cells ahead.');
  }
});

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
