import { DIRECTIONS, expectValue, forMany, gamesWith } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('no-reverse');

const HEADING_RIGHT = `
  . . . . .
  o o @ . .
  . . . . .`;

const OPPOSITES = [
  ['right', 'left'],
  ['left', 'right'],
  ['up', 'down'],
  ['down', 'up'],
];

function expectAnswer(previous, wanted, answer, tip) {
  const yours = start(HEADING_RIGHT).call('allowTurn', previous, wanted);
  expectValue(`allowTurn('${previous}', '${wanted}')`, yours, answer, tip);
}

test.each(OPPOSITES)('after a move %s, a turn %s is refused', (previous, wanted) => {
  expectAnswer(previous, wanted, false, 'That turn goes straight back.');
});

test('going straight on is allowed', () => {
  for (const way of DIRECTIONS) expectAnswer(way, way, true, 'Only opposites are refused.');
});

test('in the game, the snake ignores the key and goes on', () => {
  start(HEADING_RIGHT).press('left').tick().expectBoard(`
    . . . . .
    . o o @ .
    . . . . .`);
});

test('two quick keys within one tick cannot turn the snake back', () => {
  start(HEADING_RIGHT).press('up', 'left').tick().expectBoard(`
    . . @ . .
    . o o . .
    . . . . .`);
});

test('every turn to the side is allowed', () => {
  const turns = OPPOSITES.flatMap(([previous, opposite]) =>
    DIRECTIONS.filter((way) => way !== previous && way !== opposite).map((way) => [previous, way]),
  );
  forMany((any) => {
    const [previous, wanted] = any.oneOf(turns);
    expectAnswer(previous, wanted, true, 'Only opposites are refused.');
  }, turns.length);
});
