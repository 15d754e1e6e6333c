import { test } from 'vitest';
import { DIRECTIONS, expectValue, gamesWith } from '#kit/snake';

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

test('every turn to the side is allowed', () => {
  for (const [previous, opposite] of OPPOSITES) {
    const sideways = DIRECTIONS.filter((way) => way !== previous && way !== opposite);
    for (const wanted of sideways)
      expectAnswer(previous, wanted, true, 'Only opposites are refused.');
  }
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
