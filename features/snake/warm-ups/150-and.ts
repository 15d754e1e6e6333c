import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Two questions at once',
  before: ['no-reverse'],
  buildsOn: ['true-false'],
  says:
    '`previous` is the `Direction` that the snake is going. `wanted` is the new one. `&&` ' +
    'means **and**: it joins two whole questions, and both must be true. A short `if` fits ' +
    'on one line, with no `{ }`.\n\n' +
    "In place of `todo();`, stop a snake that is going `'left'` from turning `'down'`.",
  code: `
import { todo } from '#snake';
import type { Direction } from '#snake';

export function allowTurn(previous: Direction, wanted: Direction): boolean {
  if (previous === 'right' && wanted === 'up') return false;
  ___
  return true;
}`,
  write: {
    begins: 'todo();',
    right: [
      "if (previous === 'left' && wanted === 'down') return false;",
      `if (wanted === 'down' && previous === 'left') {
    return false;
  }`,
    ],
    wrong: [
      "if (wanted === 'down') return false;",
      "if (previous === 'left') return false;",
      "if (previous === 'left' && 'down') return false;",
    ],
  },
  boards: [
    {
      drawn: `
        . . . . .
        . . @ o o
        . . . . .`,
      key: 'down',
    },
    {
      drawn: `
        . . . . .
        . . @ o o
        . . . . .`,
      key: 'up',
    },
    {
      drawn: `
        . . . . .
        o o @ . .
        . . . . .`,
      key: 'down',
    },
  ],
  play: (game) => game.tick(),
  check([first, second, third]) {
    first.expectThat(
      first.snake.direction === 'left',
      'A snake that is going left can still turn down.',
    );
    second.expectThat(
      second.snake.direction === 'up',
      'A snake that is going left must still be able to turn up.',
    );
    third.expectThat(
      third.snake.direction === 'down',
      'A snake that is going right must still be able to turn down.',
    );
  },
};
