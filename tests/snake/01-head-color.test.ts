import { expectThat, forMany, gamesWith, PLAYER_COLORS, sameColor } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('head-color');
const [playerOne, playerTwo] = PLAYER_COLORS;

function expectOwnColor(bodyColor) {
  const head = start().call('segmentColor', 0, bodyColor);
  expectThat(
    !sameColor(head, bodyColor),
    `The head should differ from the body, but yours has the body's colour, '${head}'. The head's index is 0, so ask index === 0.`,
  );
}

function expectBodyColor(indexes, bodyColor, game = start()) {
  for (const index of indexes) {
    const color = game.call('segmentColor', index, bodyColor);
    expectThat(
      sameColor(color, bodyColor),
      `Segment ${index} should keep bodyColor, which is '${bodyColor}' here. Yours is '${color}'.`,
    );
  }
}

test('the head has a colour of its own', () => {
  expectOwnColor(playerOne);
});

test('the segment behind the head keeps the colour of the body', () => {
  expectBodyColor([1], playerOne);
});

test('so does every segment of a long snake', () => {
  expectBodyColor([2, 3, 4, 10, 99], playerOne);
});

test('it works for a snake of another colour too', () => {
  expectOwnColor(playerTwo);
  expectBodyColor([1, 2], playerTwo);
});

test('every segment but the head keeps its colour, however long the snake is', () => {
  const game = start();
  forMany((any) => expectBodyColor([any.number(1, 1000)], any.oneOf(PLAYER_COLORS), game), 40);
});
