import { anyGame, forMany, gamesWith, sameCell, seeds, type Play } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('many-apples');

// The snake fills the top row and runs round it for ever, so it never meets an apple.
const flags = ['wraparound'];
const ORCHARD = `
  o o o o @
  . . . . .
  . . A . .
  . . . . .`;

function expectApplesAt(game: Play, ms: number, count: number, tip = '') {
  game.tick(Math.floor((ms - game.state.timeMs) / game.tickMs));
  const what = `After ${game.state.timeMs} ms, the number of apples`;
  game.expectValue(what, game.items('apple').length, count, tip);
}

test('a second apple appears after 3 seconds, and not before', () => {
  const game = start(ORCHARD, { flags });
  expectApplesAt(game, 2940, 1, 'Wait until game.timeMs reaches game.memory.nextAppleAt.');
  expectApplesAt(game, 3080, 2, 'The time goes up in jumps, so compare it with >= or <.');
});

test('the third apple comes 3 seconds after the second', () => {
  const game = start(ORCHARD, { flags });
  const tip = 'Move game.memory.nextAppleAt on by 3000 each time.';
  expectApplesAt(game, 5880, 2, tip);
  expectApplesAt(game, 6160, 3, tip);
});

test('a faster snake gets its apples at the same times', () => {
  const game = start(ORCHARD, { flags: [...flags, 'speed-up'], snake: { score: 10 } });
  const tip = 'An apple is due as soon as game.timeMs has reached nextAppleAt.';
  expectApplesAt(game, 2900, 1, tip);
  expectApplesAt(game, 3000, 2, tip);
  expectApplesAt(game, 5900, 2, tip);
  expectApplesAt(game, 6000, 3, tip);
});

test('there are never more than 10 apples', () => {
  const game = start(
    `
    o o o o @
    A A A A A
    A A A A .
    . . . . .`,
    { flags },
  );
  expectApplesAt(game, 3080, 10, 'With 9 apples there is room for one more.');
  expectApplesAt(game, 6300, 10, 'Add an apple only while there are fewer than 10.');
});

test('other items do not count as apples', () => {
  const game = start(
    `
    o o o o @
    . . A . .
    # # # # #
    # # # # #`,
    { flags },
  );
  expectApplesAt(game, 3080, 2, "Count only itemsOf(game, 'apple').");
});

test('the new apple lies on a random free cell', () => {
  const cells = seeds(5).map((seed) => {
    const game = start(ORCHARD, { flags, seed });
    expectApplesAt(game, 3080, 2);
    const [old, added] = game.items('apple');
    const isFree = added.at.y > 0 && !sameCell(added.at, old.at);
    game.expectThat(isFree, 'The new apple is on a cell that was taken. Use randomFreeCell.');
    return { game, at: added.at };
  });
  cells[0].game.expectThat(
    cells.some(({ at }) => !sameCell(at, cells[0].at)),
    'The new apple came on the same cell in 5 different games. Use randomFreeCell.',
  );
});

test('an apple that finds no free cell comes as soon as there is one', () => {
  const game = start(
    `
    o o o @
    # # # #
    . . . .
    # # # #`,
    { flags },
  );
  expectApplesAt(game, 3500, 0, 'The walls seal off every empty cell.');
  game.put('wall', { x: 0, y: 2 });
  expectApplesAt(game, 3640, 1, 'With no free cell, leave nextAppleAt as it is, to try again.');
});

test('at any time in any game, an apple comes when it is due', () => {
  forMany((any) => {
    const { options } = anyGame(any, { smallest: 12, longestSnake: 20 });
    const apples = any.number(1, 10);
    const items = Array.from({ length: apples }, (_, at) => ({
      kind: 'apple',
      at: { x: at + 1, y: 0 },
    }));
    const game = start({ ...options, items });
    const due = 3000 * any.number(1, 400);
    const later = Object.assign(game.draft(), { timeMs: due + any.oneOf([0, -20, 120]) });
    later.memory.nextAppleAt = due;
    game.call('afterTick', later);
    const isAdded = later.timeMs >= due && apples < 10;
    const when = `At ${later.timeMs} ms, with ${apples} on the board and the next due at ${due}`;
    game.expectValue(`${when}, the number of apples`, later.items.length, apples + Number(isAdded));
    const wait = later.memory.nextAppleAt - due;
    const isOnTime = !isAdded || (wait >= 3000 && wait <= 3120);
    game.expectThat(
      isOnTime,
      `${when}, nextAppleAt should move on by 3000. Yours moves by ${wait}.`,
    );
  }, 12);
});
