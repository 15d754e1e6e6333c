import {
  alone,
  anyGame,
  expectThat,
  forMany,
  gamesWith,
  sameCell,
  seeds,
  showCell,
} from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('booster-apple');

const APPLE_AHEAD = `
  o o @ A .
  . . . . .`;

const BOOSTER_AHEAD = `
  . . . . . . .
  o o @ B . . .
  . . . . . . .`;

function expectBoosters(game, when, count, tip) {
  return game.expectValue(
    `${when}, the number of boosters`,
    game.items('booster').length,
    count,
    tip,
  );
}

function afterFifthApple(options) {
  const game = start(APPLE_AHEAD, { apples: 4, snake: { score: 4 }, ...options }).tick();
  return expectBoosters(game, 'After the 5th apple', 1, 'Add one when totalApples(game) % 5 is 0.');
}

/** The same, but the snake can then run round and round the top row, and meet nothing. */
function withClearRow(score) {
  const game = afterFifthApple({ flags: ['wraparound', 'speed-up'], snake: { score } });
  return game.put('apple', { x: 0, y: 1 }).put('booster', { x: 1, y: 1 });
}

test(
  'the 5th apple brings a booster',
  alone('onAppleEaten', () => {
    afterFifthApple();
  }),
);

test('only every 5th apple brings one', () => {
  for (const apple of [1, 2, 3, 4, 6, 9, 10, 11, 15, 20]) {
    const game = start(APPLE_AHEAD, { apples: apple - 1, snake: { score: apple - 1 } }).tick();
    const tip = 'Boosters come after apples 5, 10, 15 and so on.';
    expectBoosters(game, `After apple ${apple}`, apple % 5 === 0 ? 1 : 0, tip);
  }
});

test('apples bring boosters, and points do not', () => {
  const tip = 'Count with totalApples(game), not the score.';
  const game = start(APPLE_AHEAD, { apples: 6, snake: { score: 9 } }).tick();
  expectBoosters(game, 'With 7 apples and 10 points', 0, tip);
  const later = start(APPLE_AHEAD, { apples: 9, snake: { score: 12 } }).tick();
  expectBoosters(later, 'With 10 apples and 13 points', 1, tip);
});

test('the booster lies on a random free cell', () => {
  const cells = seeds(12).map((seed) => {
    const game = afterFifthApple({ seed });
    const [{ at }] = game.items('booster');
    const isUnderSnake = game.snake.body.some((cell) => sameCell(cell, at));
    game.expectThat(!isUnderSnake, `The booster at ${showCell(at)} is under the snake.`);
    return showCell(at);
  });
  expectThat(new Set(cells).size > 1, `Your booster is always at ${cells[0]}. Pick a random cell.`);
});

test('the booster stays for 5 seconds', () => {
  const game = afterFifthApple();
  const [{ bornAt, expiresAt = Infinity }] = game.items('booster');
  const tip = 'Give addItem the time last, in milliseconds.';
  game.expectValue("The booster's time", expiresAt - bornAt, 5000, tip);
});

test('it still stays 5 seconds at top speed', () => {
  const game = withClearRow(24);
  expectBoosters(game.tick(83), 'After 83 ticks of 60 ms', 1);
  expectBoosters(game.tick(), 'After 84 ticks of 60 ms', 0);
});

test('eating a booster scores 3', () => {
  const game = start(BOOSTER_AHEAD, { snake: { score: 5 } }).tick();
  game.expectValue('After 5 points and a booster, the score', game.snake.score, 8);
});

test('an eaten booster is gone', () => {
  expectBoosters(
    start(BOOSTER_AHEAD).tick(),
    'After eating it',
    0,
    'Take it away with removeItem.',
  );
});

test('a booster is not an apple, and does not grow the snake', () => {
  const game = start(BOOSTER_AHEAD, { flags: ['grow-on-eat'] }).tick();
  game.expectValue('snake.applesEaten', game.snake.applesEaten, 0);
  game.expectValue('The length of the snake', game.snake.body.length, 3);
});

test('an apple still scores only 1', () => {
  const game = start(APPLE_AHEAD).tick();
  game.expectValue('The score', game.snake.score, 1, "Check that item.kind is 'booster' first.");
});

test('an item that is not a booster is left alone', () => {
  const game = start(BOOSTER_AHEAD.replace('B', 'F')).tick();
  const tip = "F is a flower. Check that item.kind is 'booster' first.";
  game.expectValue('The number of flowers', game.items('flower').length, 1, tip);
  game.expectValue('The score', game.snake.score, 0, tip);
});

test('a booster that has run out scores nothing', () => {
  // With 5 points a tick takes 120 ms, so the booster's time is up in the 42nd.
  const game = withClearRow(4).tick(41).put('booster').tick();
  game.expectValue('The score', game.snake.score, 5, 'The booster ran out as the head arrived.');
});

test("two snakes' apples count together", () => {
  const game = start(
    `
    o o @ A . . .
    . . . . & x x`,
    { snake: { applesEaten: 1 }, second: { applesEaten: 3 } },
  );
  expectBoosters(game.tick(), 'After 2 apples and 3 apples', 1, 'Count with totalApples(game).');
});

test('the count goes on after a door', () => {
  const game = start({ apples: 4, flags: ['doors'] })
    .put('door')
    .tick()
    .eatApples(1);
  expectBoosters(game, 'After the 5th apple of the game', 1, 'Count with totalApples(game).');
});

test(
  'in any game, every 5th apple brings a booster',
  alone('onAppleEaten', () => {
    forMany((any) => {
      const apple = 5 * any.number(1, 100) - any.oneOf([0, 1, 0, 2, 0, 3, 0, 4]);
      const theirs = any.number(0, apple - 1);
      const { options, ahead } = anyGame(any, { other: { applesEaten: theirs } });
      const own = options.player === 2 ? options.second : options.snake;
      Object.assign(own!, { applesEaten: apple - 1 - (options.second ? theirs : 0) });
      const game = start({ ...options, items: [{ kind: 'apple', at: ahead }] }).tick();
      const count = game.solution.items.filter(({ kind }) => kind === 'booster').length;
      expectBoosters(
        game,
        `After apple ${apple}`,
        count,
        'Boosters come after every 5th apple, for ever.',
      );
    }, 16);
  }),
);

test('in any game, a booster scores 3 for the snake that eats it', () => {
  forMany((any) => {
    const { options, ahead } = anyGame(any);
    const game = start({ ...options, items: [{ kind: 'booster', at: ahead }] });
    const { score } = game.snake;
    game
      .tick()
      .expectValue(`After ${score} points and a booster, the score`, game.snake.score, score + 3);
    expectBoosters(game, 'After eating it', 0, 'Take it away with removeItem.');
  }, 8);
});
