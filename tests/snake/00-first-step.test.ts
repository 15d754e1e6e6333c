import { test } from 'vitest';
import { expectThat, expectValue, gamesWith, PLAYER_COLORS, seeds } from '#kit/snake';

const start = gamesWith('first-step');

test('the greeting is some text', () => {
  expectValue('The type of the greeting', typeof start().call('greeting'), 'string');
});

test('the board is 20 by 20, and a tick takes 0.14 seconds', () => {
  const game = start();
  expectValue('The width', game.state.width, 20);
  expectValue('The height', game.state.height, 20);
  expectValue('The length of a tick', game.tickMs, 140);
});

test('the snake has three cells in one colour', () => {
  const game = start();
  const [color] = PLAYER_COLORS;
  game.expectValue('The length of the snake', game.snake.body.length, 3);
  for (const index of [0, 1, 2]) {
    expectValue(`The colour of segment ${index}`, game.call('segmentColor', index, color), color);
  }
});

test('the snake starts in a random row, heading right', () => {
  const games = seeds(6).map((seed) => start({ seed }));
  for (const game of games) game.expectValue('The direction', game.snake.direction, 'right');
  const rows = new Set(games.map((game) => game.head.y));
  expectThat(rows.size > 1, 'Six games all started in the same row.');
});

test('the game waits for the first key', () => {
  const game = start();
  game.expectThat(game.state.waiting, 'The game should wait for a key.');
  game.press('up');
  game.expectThat(!game.state.waiting, 'A key should start the game.');
});

test('the snake keeps moving, one cell each tick', () => {
  const game = start(`
    . . . . .
    o o @ . .
    . . . . .`);
  game.tick(2).expectBoard(`
    . . . . .
    . . o o @
    . . . . .`);
});

test('the last key before a tick steers the snake', () => {
  const game = start(`
    . . . . .
    o o @ . .
    . . . . .`);
  game.press('up', 'down').tick().expectBoard(`
    . . . . .
    . o o . .
    . . @ . .`);
});

test('the snake can turn straight back, and passes over itself', () => {
  const game = start(`
    . . . . .
    . . o o @
    . . . . .`);
  game.press('left').tick(3).expectAlive().expectBoard(`
    . . . . .
    . @ o o .
    . . . . .`);
});

test('one apple lies on the same cell in every game', () => {
  const [apple] = start().items('apple');
  for (const seed of seeds(4)) {
    const game = start({ seed });
    const cells = game.items('apple').map((item) => item.at);
    game.expectValue('The list of cells with an apple', cells, [apple.at]);
  }
});

test('the apple cannot be eaten, and the score stays 0', () => {
  const game = start(`
    o o @ A . . .
    . . . . . . .`);
  game.tick(4).expectBoard(`
    . . . A o o @
    . . . . . . .`);
  game.expectValue('The score', game.snake.score, 0);
});

test('leaving the board loses, and the game says why', () => {
  const game = start(`
    . . o o @
    . . . . .`);
  game.tick().expectDead().expectBoard(`
    . . o o @
    . . . . .`);
  game.expectValue('The status', game.state.status, 'lost');
  game.expectThat(game.state.reason.includes('left the board'), 'The game should say why.');
});
