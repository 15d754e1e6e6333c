import { test } from 'vitest';
import { expectThat, gamesWith } from '#kit/simon';

const start = gamesWith('simon-says');

test('there is a greeting under the board', () => {
  expectThat(start().greeting.trim() !== '', 'The greeting should have some words in it.');
});

test('repeating the sequence makes it grow by one', () => {
  const game = start().repeat().watch();
  game.expectValue('The length of the sequence', game.state.sequence.length, 2);
});

test('a wrong pad loses', () => {
  const game = start().watch();
  game.press(game.wrongPad).expectPhase('lost');
});

test('eight signals win level 1', () => {
  start().repeat(8).expectPhase('won');
});
