import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Add to a list',
  before: ['grow-on-eat', 'reset'],
  buildsOn: ['list'],
  says:
    '`push` adds one value to the end of a list. Line 5 adds a cell to `snake.body`, so the ' +
    'snake is longer.\n\n' +
    'In place of `todo();`, push one more cell: the one with `x` 1 and `y` 0.',
  code: `
import { todo } from '#snake';
import type { Game, Snake } from '#snake';

export function afterMove(game: Game, snake: Snake): void {
  snake.body.push({ x: 1, y: 1 });
  ___
}`,
  write: {
    begins: 'todo();',
    right: ['snake.body.push({ x: 1, y: 0 });'],
    wrong: [
      'snake.body.push(1, 0);',
      'snake.push({ x: 1, y: 0 });',
      'snake.body.push({ x: 0, y: 1 });',
    ],
  },
  boards: [
    {
      drawn: `
        . . . . . .
        . o o @ . .`,
    },
  ],
  numbersCells: true,
  play: (game) => game.tick(),
  check([game]) {
    game.expectValue('The length', game.snake.body.length, 5);
    game.expectValue('The last cell', game.snake.body[4], { x: 1, y: 0 });
  },
};
