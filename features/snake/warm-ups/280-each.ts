import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Each one in a list',
  before: ['speed-up', 'lives'],
  buildsOn: ['list', 'loop'],
  says:
    '`for (const cell of snake.body)` is a loop over a list. In each round, `cell` is the ' +
    'next value in it. This loop puts a flower above each part of the snake.\n\n' +
    "In place of `todo();`, write a second loop that puts an `'apple'` below each part, " +
    'where `y` is 2.',
  code: `
import { addItem, todo } from '#snake';
import type { Game, Snake } from '#snake';

export function afterMove(game: Game, snake: Snake): void {
  for (const cell of snake.body) {
    addItem(game, 'flower', { x: cell.x, y: 0 });
  }
  ___
}`,
  write: {
    begins: 'todo();',
    right: [
      `for (const cell of snake.body) {
    addItem(game, 'apple', { x: cell.x, y: 2 });
  }`,
    ],
    wrong: [
      "addItem(game, 'apple', { x: cell.x, y: 2 });",
      `for (const cell in snake.body) {
    addItem(game, 'apple', { x: cell.x, y: 2 });
  }`,
    ],
  },
  boards: [
    {
      drawn: `
        . . . . . .
        o o o @ . .
        . . . . . .`,
    },
  ],
  play: (game) => game.tick(),
  check([game]) {
    const below = game.items('apple').filter(({ at }) => at.y === 2);
    game.expectValue('The number of apples below the snake', below.length, 4);
  },
};
