import { anyGame, DIRECTIONS, forMany, gamesWith } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('turn-queue');

const BOARD = `
  . . . . .
  . . . . .
  . . . . .
  o o @ . .`;

test('one key turns the snake on the next tick', () => {
  start(BOARD).press('up').tick().expectBoard(`
    . . . . .
    . . . . .
    . . @ . .
    . o o . .`);
});

test('up and then left, within one tick, are made one after the other', () => {
  const game = start(BOARD, { flags: ['no-reverse'] }).press('up', 'left');
  const tip = 'Keep the turns that are waiting, and add the new one at the end.';
  game.expectValue('The queue', game.snake.turns, ['up', 'left'], tip);
  game.tick(2).expectBoard(`
    . . . . .
    . . . . .
    . @ o . .
    . . o . .`);
});

test('a turn back to the way that the snake is heading now is kept', () => {
  const game = start(BOARD).press('up', 'right');
  const tip = 'Compare the key with the last turn in the queue, when there is one.';
  game.expectValue("After 'up' and 'right', the queue", game.snake.turns, ['up', 'right'], tip);
});

test('three quick turns are all kept', () => {
  const game = start(BOARD).press('up', 'right', 'up');
  const tip = 'There is room for 3, and only the last one in the queue can be repeated.';
  game.expectValue('The queue', game.snake.turns, ['up', 'right', 'up'], tip);
  game.tick(3).expectBoard(`
    . . . . .
    . . . @ .
    . . o o .
    . . . . .`);
});

test('a fourth quick turn is dropped', () => {
  const game = start(BOARD).press('up', 'right', 'up', 'left');
  const tip = 'A queue that holds 3 turns stays as it is.';
  game.expectValue('After 4 keys, the queue', game.snake.turns, ['up', 'right', 'up'], tip);
});

test('repeats of one key take one place', () => {
  const game = start(BOARD).press('up', 'up', 'left', 'left');
  const tip = 'Leave out a key that is the same as the last turn in the queue.';
  const what = "After 'up', 'up', 'left' and 'left', the queue";
  game.expectValue(what, game.snake.turns, ['up', 'left'], tip);
});

test('the key for the way that the snake is heading takes no place', () => {
  const tip = 'When the queue is empty, compare the key with snake.direction.';
  const game = start(BOARD).press('right');
  game.expectValue("Heading right, after 'right', the queue", game.snake.turns, [], tip);
  game.press('up').tick().press('up');
  game.expectValue("Heading up, after 'up', the queue", game.snake.turns, [], tip);
});

test('each tick makes room for another turn', () => {
  const game = start(BOARD).press('up', 'right', 'up').tick().press('left');
  game.expectValue('The queue', game.snake.turns, ['right', 'up', 'left']);
});

test('any keys in any game are queued by the same rule', () => {
  forMany((any) => {
    const game = start(anyGame(any, { longestSnake: 20 }).options);
    const keys = Array.from({ length: any.number(1, 7) }, () => any.oneOf(DIRECTIONS));
    const what = `Heading ${game.snake.direction}, after '${keys.join("', '")}', the queue`;
    const { turns } = game.press(...keys).solution.snakes[game.snake.player - 1];
    game.expectValue(what, game.snake.turns, turns);
  });
});
