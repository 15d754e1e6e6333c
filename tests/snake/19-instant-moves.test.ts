import { alone, anyGame, DIRECTIONS, forMany, gamesWith } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('instant-moves');

const BOARD = `
  . . . . .
  . . . . .
  . . . . .
  o o @ . .`;

const TURNED_UP = `
  . . . . .
  . . . . .
  . . @ . .
  . o o . .`;

test(
  'a turn moves the snake at once, and takes no game time',
  alone('onKey', () => {
    const game = start(BOARD).press('up');
    game.expectBoard(TURNED_UP, { tip: 'Call moveNow when the key is a turn.' });
    game.expectValue('The game time', game.state.timeMs, 0);
  }),
);

test('with no keys, the snake moves on every tick', () => {
  start(BOARD)
    .tick(2)
    .expectBoard(
      `
    . . . . .
    . . . . .
    . . . . .
    . . o o @`,
      { tip: 'movesThisTick should return true unless the snake moved early.' },
    );
});

test(
  'the tick after a turn does not move the snake again',
  alone('movesThisTick', () => {
    const tip = 'movesThisTick should return false when the snake moved early.';
    start(BOARD).press('up').tick().expectBoard(TURNED_UP, { tip });
  }),
);

test('the tick after that one moves it as usual', () => {
  start(BOARD)
    .press('up')
    .tick(2)
    .expectBoard(
      `
    . . . . .
    . . @ . .
    . . o . .
    . . o . .`,
      { tip: 'Set movedEarly back to false when the snake sits out a tick.' },
    );
});

test('several turns fit between two ticks, and cost only one tick', () => {
  const game = start(BOARD).press('up', 'right', 'up');
  game.expectBoard(
    `
    . . . . .
    . . . @ .
    . . o o .
    . . . . .`,
    { tip: 'Every turn moves the snake, even if it has moved early already.' },
  );
  game.tick(2).expectBoard(`
    . . . @ .
    . . . o .
    . . . o .
    . . . . .`);
});

test('the key for the way that the snake is heading is not a turn', () => {
  const tip = 'Do nothing when wanted is the same as snake.direction.';
  const game = start(BOARD).press('right').expectBoard(BOARD, { tip });
  game.tick().expectBoard(
    `
    . . . . .
    . . . . .
    . . . . .
    . o o @ .`,
    { tip },
  );
});

test('a key that is held down moves the snake only once', () => {
  const tip = 'A key that is not a turn should change nothing, not even movedEarly.';
  start(BOARD).press('up', 'up', 'up').tick().expectBoard(TURNED_UP, { tip });
});

test('an instant move eats as usual', () => {
  const game = start(BOARD, { flags: ['eat-apple'] });
  game.put('apple', { x: 2, y: 2 }).press('up');
  game.expectValue('The score', game.snake.score, 1, 'Let moveNow make the move.');
});

test('an instant move crashes as usual', () => {
  start(BOARD).press('down').expectDead('It turned off the board. Let moveNow make the move.');
});

test('after an instant move costs a life, the new snake moves on its first tick', () => {
  const game = start({ flags: ['lives', 'fixed-start', 'traps'], width: 8, height: 8 });
  game.put('trap', { x: 4, y: 3 }).press('up').tick();
  const tip = 'Set movedEarly before you call moveNow, which may bring in a new snake.';
  game.expectValue('The head', game.head, { x: 5, y: 4 }, tip);
});

test("one player's turn leaves the other snake to its ticks", () => {
  const game = start(
    `
    x x & . .
    . . . . .
    . . . . .
    o o @ . .`,
    { flags: ['two-players'] },
  );
  game
    .pressAs(2, 'down')
    .tick()
    .expectBoard(
      `
    . x x . .
    . . & . .
    . . . . .
    . o o @ .`,
      { tip: 'Each snake has its own snake.memory.movedEarly.' },
    );
});

test('any keys and ticks in any game move the snake by the same rule', () => {
  forMany((any) => {
    const game = start({
      ...anyGame(any, { longestSnake: 60 }).options,
      flags: ['wraparound', 'no-reverse'],
    });
    for (let left = any.number(1, 8); left > 0; left--) {
      const key = any.oneOf([undefined, ...DIRECTIONS, undefined]);
      if (key) game.press(key);
      else game.tick();
    }
    game.tick().expectAsSolution();
  }, 14);
});
