import {
  alone,
  anyBoard,
  anyGame,
  expectThat,
  forMany,
  freeCells,
  gamesWith,
  showCell,
} from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('eat-apple');

const APPLE_AHEAD = `
  . . . . . .
  o o @ A . .
  . . . . . .`;

/** The different cells that appleCell gives when it is asked many times. */
function cellsGiven(game, times) {
  const draft = game.draft();
  draft.items = [];
  return new Set(Array.from({ length: times }, () => showCell(game.call('appleCell', draft))));
}

test('the apple starts on a random cell', () => {
  const cells = [...cellsGiven(start(), 10)];
  expectThat(cells.length > 1, `appleCell should pick a random cell. Yours is always ${cells[0]}.`);
});

test('any free cell can get the apple', () => {
  const game = start(`
    . . . .
    o o @ .`);
  const given = cellsGiven(game, 100);
  for (const cell of freeCells(game.state).map(showCell)) {
    game.expectThat(given.has(cell), `In 100 tries, your apple never came up at ${cell}.`);
  }
});

test('with no free cell, there is no place for an apple', () => {
  const game = start(`
    @ 3
    1 2`);
  game.expectValue('The cell', game.call('appleCell', game.draft()), undefined);
});

test(
  'eating an apple scores 1',
  alone('onEnter', () => {
    const game = start(APPLE_AHEAD).tick();
    game.expectValue(
      'The score',
      game.snake.score,
      1,
      "When item.kind is 'apple', add to snake.score.",
    );
  }),
);

test(
  'the eaten apple goes, and one new apple appears',
  alone('onEnter', () => {
    const game = start(APPLE_AHEAD).tick();
    game.expectThat(
      game.snake.applesEaten > 0,
      'The apple is still on the board. Take it away with removeItem.',
    );
    const tip = 'The game adds the new apple for you.';
    game.expectValue('The number of apples', game.items('apple').length, 1, tip);
  }),
);

test(
  'each apple adds to the score',
  alone('onEnter', () => {
    const game = start(APPLE_AHEAD, { snake: { score: 7 } }).tick();
    game.expectValue('After 7 points and one more apple, the score', game.snake.score, 8);
  }),
);

test('the snake does not grow yet', () => {
  const game = start(APPLE_AHEAD).tick();
  game.expectValue('The length of the snake', game.snake.body.length, 3, 'Growing is step 5.');
});

test('an apple stays until it is eaten', () => {
  const game = start(`
    . . . A . .
    o o @ A . .`);
  game.tick();
  const isThere = game.items('apple').some((apple) => showCell(apple.at) === '(3, 0)');
  game.expectThat(isThere, 'The apple at (3, 0) was not eaten, so it should still be there.');
});

test('with one free cell left, the new apple appears there', () => {
  const game = start(`
    @ A
    o o`);
  game.press('right').tick().expectBoard(`
    o @
    o A`);
});

test('an item that is not an apple is left alone', () => {
  const game = start(`
    o o @ F .
    . . . . .`);
  const tip = "F is a flower. Check that item.kind is 'apple' first.";
  game.tick().expectValue('The score', game.snake.score, 0, tip);
  game.expectValue('The number of flowers', game.items('flower').length, 1, tip);
});

test(
  'in any game, an apple scores 1 for the snake that eats it',
  alone('onEnter', () => {
    forMany((any) => {
      const { options, ahead } = anyGame(any);
      const game = start({ ...options, items: [{ kind: 'apple', at: ahead }] });
      const { score } = game.snake;
      game
        .tick()
        .expectValue(`After ${score} points and an apple, the score`, game.snake.score, score + 1);
      game.expectAsSolution({ ignore: ['apple'] });
      game.expectValue('The number of apples', game.items('apple').length, 1);
    }, 12);
  }),
);

test('on any board, apples come up all over it', () => {
  forMany((any) => {
    const game = start({ ...anyBoard(any), items: [] });
    const draft = game.draft();
    const cells = Array.from({ length: 30 }, () => game.call('appleCell', draft));
    const { width, height } = draft;
    game.expectThat(
      cells.some((it) => it && it.x >= width / 2) && cells.some((it) => it && it.y >= height / 2),
      `On a board of ${width} by ${height}, 30 apples all kept to one half. Use randomFreeCell.`,
    );
  }, 4);
});
