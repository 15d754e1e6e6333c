import { anyGame, forMany, gamesWith, sameCell, showCell } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('grow-on-eat');

const APPLE_AHEAD = `
  . . . . . . .
  . o o @ A . .
  . . . . . . .`;

test('an apple makes the snake one segment longer at once', () => {
  const game = start(APPLE_AHEAD).tick();
  game.expectValue('The length of snake.body', game.snake.body.length, 4, 'Push one cell onto it.');
});

test('the new segment goes at the end of the body', () => {
  const game = start(APPLE_AHEAD).tick();
  const front = game.snake.body.slice(0, 3).map(showCell).join(' ');
  game.expectThat(
    front === '(4, 1) (3, 1) (2, 1)',
    `The first three segments should stay at (4, 1) (3, 1) (2, 1). Yours are at ${front}. The new one goes after them.`,
  );
  game.expectValue('The length of snake.body', game.snake.body.length, 4);
});

test('the new segment lies on the tail, whichever way the snake goes', () => {
  const game = start(`
    . A . .
    . @ . .
    . o o .
    . . o .
    . . o .`);
  game.tick();
  const [tail, added] = [{ x: 2, y: 3 }, game.snake.body.at(-1)];
  // The cell that the tail has just left is as good: the snake looks the same one move later.
  game.expectThat(
    sameCell(added, tail) || sameCell(added, { x: 2, y: 4 }),
    `The new segment should be on the tail, at ${showCell(tail)}. Yours is at ${showCell(added)}.`,
  );
  game.expectValue('The length of snake.body', game.snake.body.length, 6);
});

test('the longer snake shows after the next move', () => {
  const game = start(APPLE_AHEAD).eatApples(1).tick();
  const tip = 'One apple adds one segment.';
  game.expectValue('The length of snake.body', game.snake.body.length, 4, tip);
  game.expectThat(
    new Set(game.snake.body.map(showCell)).size === 4,
    'After one more move, each of the 4 segments should have a cell of its own.',
  );
});

test('five apples add five segments, and still score 5', () => {
  const game = start({ width: 12, height: 8 }).eatApples(5);
  game.expectValue('The length of snake.body', game.snake.body.length, 8);
  game.expectValue('The score', game.snake.score, 5, 'Step 2 does the scoring.');
});

test('a snake that fills the board wins', () => {
  const game = start(`
    @ A
    o o`);
  game.press('right').tick().expectValue('game.status', game.state.status, 'won');
});

test('in any game, an apple adds one segment at the tail of the snake that eats it', () => {
  forMany((any) => {
    const { options, ahead } = anyGame(any);
    const game = start({ ...options, items: [{ kind: 'apple', at: ahead }] });
    const { body } = game.snake;
    game.tick().expectValue('The length of snake.body', game.snake.body.length, body.length + 1);
    const added = game.snake.body[body.length];
    game.expectThat(
      body.slice(-2).some((cell) => sameCell(cell, added)),
      `The new segment should be on the tail, at ${showCell(body[body.length - 2])}. Yours is at ${showCell(added)}.`,
    );
  }, 12);
});
