import { alone, anyGame, forMany, gamesWith } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('lives');

const AT_THE_EDGE = `
  @ o o o o . . .
  . . . . . . . .
  . . . . . . . .`;

const RESTART = 'While it has lives left, call restart(snake).';

test('the snake starts with 3 lives', () => {
  const game = start();
  game.expectValue('snake.lives', game.snake.lives, 3);
});

test('with two snakes, both start with 3 lives', () => {
  const game = start(`
    o o @ . . .
    . . . & x x`);
  const lives = game.state.snakes.map((snake) => snake.lives);
  game.expectValue("The list of both snakes' lives", lives, [3, 3], 'Loop over game.snakes.');
});

test(
  'after a crash, the game goes on',
  alone('onDeath', () => {
    const game = start(AT_THE_EDGE).tick();
    game.expectValue('game.status', game.state.status, 'playing', RESTART);
  }),
);

test(
  'a crash costs one life',
  alone('onDeath', () => {
    const game = start(AT_THE_EDGE).tick();
    game.expectValue('After one crash, snake.lives', game.snake.lives, 2);
  }),
);

test('the snake starts again, short and with no old keys', () => {
  const game = start(AT_THE_EDGE, { flags: ['fixed-start', 'turn-queue'] });
  game
    .press('up', 'left')
    .tick(2)
    .expectBoard(
      `
    . . . . . . . .
    . . . o o @ . .
    . . . . . . . .`,
      { tip: RESTART },
    );
});

test('it keeps its score, its apples and its level', () => {
  const game = start(AT_THE_EDGE, { level: 2, snake: { score: 9, applesEaten: 6 } }).tick();
  game.expectValue('The score', game.snake.score, 9);
  game.expectValue('snake.applesEaten', game.snake.applesEaten, 6);
  game.expectValue('game.level', game.state.level, 2);
});

test('biting itself costs a life too', () => {
  const game = start(AT_THE_EDGE, { flags: ['self-kill'] });
  game.press('right').tick().expectValue('After one bite, snake.lives', game.snake.lives, 2);
});

test('a snake with 2 lives gets one more go', () => {
  const game = start(AT_THE_EDGE, { snake: { lives: 2 } }).tick();
  game.expectValue('game.status', game.state.status, 'playing', 'It had one life left.');
  game.expectValue('snake.lives', game.snake.lives, 1);
});

test('losing the last life ends the game', () => {
  const game = start(AT_THE_EDGE, { snake: { lives: 1 } }).tick();
  const tip = 'Take the life away first, and restart only if more than 0 are left.';
  game.expectValue('game.status', game.state.status, 'lost', tip);
});

test('only the snake that crashed loses a life', () => {
  const game = start(`
    . o o @ . . . .
    . . . . . . . .
    & x x . . . . .`);
  const lives = game.tick().state.snakes.map((snake) => snake.lives);
  game.expectValue(
    "The list of both snakes' lives",
    lives,
    [3, 2],
    'Use the snake that you are given.',
  );
});

test('in any game, a death costs that snake one life', () => {
  forMany((any) => {
    const lives = any.number(1, 30);
    const { options, ahead } = anyGame(any, {
      snake: { lives },
      smallest: 8,
      mostCells: 150,
      longestSnake: 20,
    });
    const game = start({
      ...options,
      flags: ['walls'],
      items: [{ kind: 'wall', at: ahead }],
    }).tick();
    for (const { player, lives: yours } of game.state.snakes) {
      const expected = player === options.player ? lives - 1 : 3;
      game.expectValue(`The number of player ${player}'s lives`, yours, expected);
    }
    if (lives > 1) game.expectAlive(RESTART);
    else game.expectDead('It had no life left.');
  }, 12);
});
