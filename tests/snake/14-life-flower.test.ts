import { anyGame, expectThat, forMany, gamesWith, sameCell, seeds, showCell } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('life-flower');

const APPLE_AHEAD = `
  o o @ A .
  . . . . .`;

const FLOWER_AHEAD = APPLE_AHEAD.replace('A', 'F');

function expectFlowers(game, when, count, tip) {
  return game.expectValue(
    `${when}, the number of flowers`,
    game.items('flower').length,
    count,
    tip,
  );
}

function afterApple13(options) {
  const game = start(APPLE_AHEAD, { apples: 12, ...options }).tick();
  return expectFlowers(
    game,
    'After the 13th apple',
    1,
    'It is due when totalApples(game) >= game.memory.nextFlowerAt.',
  );
}

/** Feeds the snake apple after apple, and gives the number eaten between each two flowers. */
function waitsBetweenFlowers(count) {
  const game = start(APPLE_AHEAD, { apples: 12 });
  const draft = game.draft();
  const [snake] = draft.snakes;
  const waits = [];
  let wait = 0;
  while (waits.length <= count) {
    wait += 1;
    snake.applesEaten += 1;
    draft.items = [];
    game.call('onAppleEaten', draft, snake);
    expectThat(
      wait <= 15,
      'The next flower should come within 15 apples. Yours took longer. Set nextFlowerAt once for each flower, at most 15 apples ahead.',
    );
    if (draft.items.length === 0) continue;
    expectThat(
      snake.applesEaten <= 15 || draft.memory.nextFlowerAt !== snake.applesEaten,
      'You set nextFlowerAt to 0 apples later. It should be 1 to 15 apples later.',
    );
    waits.push(wait);
    wait = 0;
  }
  return waits.slice(1);
}

test('the 13th apple brings a flower', () => {
  afterApple13();
});

test('no flower comes before that', () => {
  for (const apple of [1, 5, 12]) {
    const game = start(APPLE_AHEAD, { apples: apple - 1, snake: { score: 20 } }).tick();
    expectFlowers(game, `After apple ${apple}`, 0, 'The first comes with apple 13.');
  }
});

test('a flower that is overdue comes with the next apple', () => {
  const game = start(APPLE_AHEAD, { apples: 20 }).tick();
  expectFlowers(game, 'In a game that starts at 20 apples', 1, 'Compare with >=, not ===.');
});

test('the flower lies on a random free cell', () => {
  const cells = seeds(12).map((seed) => {
    const game = afterApple13({ seed });
    const [{ at }] = game.items('flower');
    const isUnderSnake = game.snake.body.some((cell) => sameCell(cell, at));
    game.expectThat(!isUnderSnake, `The flower at ${showCell(at)} is under the snake.`);
    return showCell(at);
  });
  expectThat(new Set(cells).size > 1, `Your flower is always at ${cells[0]}. Pick a random cell.`);
});

test('the flower stays for 2.5 seconds', () => {
  const game = afterApple13();
  const [{ bornAt, expiresAt = Infinity }] = game.items('flower');
  const tip = 'Give addItem the time last, in milliseconds.';
  game.expectValue("The flower's time", expiresAt - bornAt, 2500, tip);
});

test('each later flower takes a random 1 to 15 more apples', () => {
  const waits = new Set(waitsBetweenFlowers(220));
  expectThat(
    waits.size > 1,
    `The wait between flowers should be random, but yours is always ${[...waits][0]}. Set nextFlowerAt to the apples so far plus a random number.`,
  );
  for (const wait of [1, 15]) {
    expectThat(waits.has(wait), `A wait of ${wait} never came up. Both 1 and 15 are included.`);
  }
});

test('eating a flower gives one more life', () => {
  for (const lives of [1, 3]) {
    const game = start(FLOWER_AHEAD, { snake: { lives } }).tick();
    game.expectValue(`snake.lives was ${lives}, so now it`, game.snake.lives, lives + 1);
    game.expectValue('The score', game.snake.score, 0, 'A flower scores nothing.');
  }
});

test('an eaten flower is gone', () => {
  expectFlowers(start(FLOWER_AHEAD).tick(), 'After eating it', 0, 'Take it away with removeItem.');
});

test('other items give no life, and are left alone', () => {
  const game = start(APPLE_AHEAD.replace('A', 'B')).tick();
  const tip = "B is a booster. Check that item.kind is 'flower' first.";
  game.expectValue('snake.lives', game.snake.lives, 3, tip);
  game.expectValue('The number of boosters', game.items('booster').length, 1, tip);
});

test("two snakes' apples count together", () => {
  const game = start(
    `
    o o @ A . . .
    . . . . & x x`,
    { snake: { applesEaten: 5 }, second: { applesEaten: 7 } },
  );
  expectFlowers(game.tick(), 'After 6 apples and 7 apples', 1, 'Count with totalApples(game).');
});

test('in any game, a flower comes when it is due, and the next is 1 to 15 apples later', () => {
  forMany((any) => {
    const game = start(anyGame(any).options);
    const draft = game.draft();
    const snake = draft.snakes[game.snake.player - 1];
    snake.applesEaten += 13;
    const apples = draft.snakes.reduce((sum, it) => sum + it.applesEaten, 0);
    const due = (draft.memory.nextFlowerAt = apples + any.oneOf([0, 1, 0, 14]));
    game.call('onAppleEaten', draft, snake);
    const when = `After apple ${apples}, with nextFlowerAt at ${due}`;
    game.expectValue(`${when}, the number of flowers`, draft.items.length, due === apples ? 1 : 0);
    const wait = draft.memory.nextFlowerAt - apples;
    game.expectThat(
      wait >= 1 && wait <= 15,
      `${when}, the next should be 1 to 15 apples later. Yours is ${wait} later.`,
    );
  }, 12);
});

test('in any game, a flower gives a life to the snake that eats it', () => {
  forMany((any) => {
    const lives = any.number(1, 30);
    const { options, ahead } = anyGame(any, { snake: { lives } });
    const game = start({ ...options, items: [{ kind: 'flower', at: ahead }] }).tick();
    game.expectValue(`snake.lives was ${lives}, so now it`, game.snake.lives, lives + 1);
    expectFlowers(game, 'After eating it', 0, 'Take it away with removeItem.');
  }, 8);
});
