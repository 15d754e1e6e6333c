import { alone, anyBoard, expectValue, forMany, gamesWith, type Play } from '#kit/snake';
import { test } from 'vitest';

// Player 1 is drawn as o o @, and player 2 as x x &.
const start = gamesWith('two-players');

function expectWinner(game: Play, player: number | undefined, tip = '') {
  const { status, winner } = game.state;
  const said = (who?: number) => (who ? `a win for player ${who}` : 'a draw');
  game.expectThat(status !== 'playing', `The game should be over. Yours goes on. ${tip}`.trim());
  const message = `It should be ${said(player)}. Yours is ${said(winner)}. ${tip}`;
  game.expectThat(winner === player, message.trim());
}

function expectBothDead(game: Play, tip: string) {
  game.expectDead(tip).expectDead(tip, game.second);
  const haveReasons = game.state.snakes.every((snake) => snake.crash?.reason);
  game.expectThat(haveReasons, 'Give kill a reason, for the players to read.');
}

/** Who wins when the clock runs out with both snakes alive. */
function winnerOnPoints(first: number, second: number) {
  const game = start();
  const ended = game.draft();
  [ended.snakes[0].score, ended.snakes[1].score] = [first, second];
  const player = game.call('winner', ended)?.player;
  return { game, what: `With both alive, at ${first} to ${second}, the winning player`, player };
}

test('the snakes start a third and two thirds down, facing opposite ways', () => {
  start({ width: 10, height: 9 }).expectBoard(
    `
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . o o @ . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . & x x . .
    . . . . . . . . . .
    . . . . . . . . . .`,
    { ignore: ['apple'] },
  );
});

test('the starts are rounded down on a board of any size', () => {
  const game = start({ width: 15, height: 20 });
  game.expectValue("On 15 by 20, player 1's head", game.head, { x: 7, y: 6 }, 'Round down.');
  const tip = 'Work out two thirds of the height first, and then round down.';
  game.expectValue("On 15 by 20, player 2's head", game.second.body[0], { x: 7, y: 13 }, tip);
});

test(
  'a head on the other body kills only that snake',
  alone(
    'checkAgainst',
    () => {
      const game = start(`
    . . . x .
    . . . x .
    o o @ & .
    . . . . .`);
      game.tick().expectDead("Its head is on the other snake's body.");
      game.expectAlive('Only the snake that ran into the other dies.', game.second);
    },
    { through: 'checkCrash', standIns: { haveMet: () => false } },
  ),
);

test('snakes that pass side by side both live', () => {
  const game = start(`
    o o @ . . .
    . . . & x x`);
  game.tick(2).expectAlive().expectAlive('', game.second);
});

test("player 1 runs into player 2's body, so player 2 wins", () => {
  const game = start(
    `
    . . . x .
    . . . x .
    o o @ & .
    . . . . .`,
    { snake: { score: 9 } },
  );
  game.tick().expectDead("Its head is on the other snake's body.");
  game.expectAlive('Only the snake that ran into the other dies.', game.second);
  game.expectThat(game.state.reason !== '', 'Give kill a reason, for the players to read.');
  expectWinner(game, 2, 'The only snake alive wins, whatever the scores.');
});

test("player 2 runs into player 1's tail, so player 1 wins", () => {
  const game = start(
    `
    o . . . .
    o & x x .
    @ . . . .
    . . . . .`,
    { second: { score: 9 } },
  );
  game.tick().expectDead("Check every cell of the other snake's body, to its end.", game.second);
  game.expectAlive('Only the snake that ran into the other dies.');
  expectWinner(game, 1, 'The only snake alive wins, whatever the scores.');
});

test("the cell that the other's tail is just leaving is safe", () => {
  const game = start(`
    o o @ x x & .
    . . . . . . .`);
  game.tick().expectAlive().expectAlive('', game.second);
});

test('heads that meet on one cell both die, and it is a draw', () => {
  const game = start(
    `
    o o @ . & x x
    . . . . . . .`,
    { snake: { score: 9 } },
  );
  expectBothDead(game.tick(), 'Both heads are on one cell.');
  expectWinner(game, undefined, 'When neither is alive, the scores do not count.');
});

test(
  'heads that swap cells both die, however short the snakes are',
  alone(
    'haveMet',
    () => {
      const game = start(
        `
    . @ & .
    . . . .`,
        { second: { direction: 'left' } },
      );
      expectBothDead(
        game.tick(),
        'The heads swapped: each is on the cell that the other came from.',
      );
    },
    {
      through: 'checkCrash',
      directly(haveMet) {
        const moved = (from: number, to: number) => ({
          body: [{ x: to, y: 0 }],
          cameFrom: { x: from, y: 0 },
        });
        expectValue('For heads on one cell, haveMet', haveMet(moved(0, 1), moved(2, 1)), true);
        expectValue('For heads that swapped, haveMet', haveMet(moved(0, 1), moved(1, 0)), true);
        expectValue(
          'For a head that follows the other, haveMet',
          haveMet(moved(0, 1), moved(1, 2)),
          false,
        );
      },
    },
  ),
);

test('a head may follow right behind the other head', () => {
  const game = start(`
    @ & . .
    . . . .`);
  const tip = 'It is a swap only if both heads are on the cell that the other came from.';
  game.tick().expectAlive(tip).expectAlive(tip, game.second);
});

test('an instant move onto the other head kills both', () => {
  const game = start(
    `
    . . & x x
    o o @ . .`,
    { flags: ['instant-moves'] },
  );
  expectBothDead(game.press('up'), 'Only the snake that moved is checked, so kill both at once.');
});

test(
  'when time runs out, the higher score wins',
  alone('winner', () => {
    for (const [first, second, expected] of [
      [5, 3, 1],
      [3, 5, 2],
    ]) {
      const { game, what, player } = winnerOnPoints(first, second);
      game.expectValue(what, player, expected, 'The higher score wins.');
    }
  }),
);

test('when time runs out, equal scores are a draw', () => {
  const { game, what, player } = winnerOnPoints(4, 4);
  game.expectValue(what, player, undefined, 'Equal scores are a draw.');
});

test('the starts are right on any board', () => {
  forMany((any) => start({ ...anyBoard(any, 8, Infinity), items: [] }).expectAsSolution(), 8);
});

test('a snake of any length kills all along its body, and any higher score wins', () => {
  forMany((any) => {
    const length = any.number(3, 100);
    const long = { body: Array.from({ length }, (_, at) => ({ x: length - 1 - at, y: 2 })) };
    const x = any.number(0, length + 1);
    const short = { body: [1, 0].map((y) => ({ x, y })) };
    const [snake, second] = any.oneOf([
      [short, long],
      [long, short],
    ]);
    start({ width: length + 2, height: 4, snake, second, items: [] })
      .tick()
      .expectAsSolution();

    const scores = [any.number(0, 500)];
    scores.splice(any.oneOf([0, 1]), 0, scores[0] + any.oneOf([0, 1, 9, 1]));
    const game = start({ width: length + 2, height: 4, snake, second, items: [] });
    const ended = game.draft();
    for (const it of ended.snakes) it.score = scores[it.player - 1];
    const what = `With scores of ${scores.join(' and ')}, the winning player`;
    game.expectValue(
      what,
      game.call('winner', ended)?.player,
      [2, undefined, 1][Math.sign(scores[0] - scores[1]) + 1],
    );
  }, 14);
});
