import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'An object in an object',
  before: ['fixed-start'],
  buildsOn: ['floor'],
  says:
    'The game asks `startPlace` where the snake starts. Its answer is a `Start`, an object ' +
    "with another object inside: `return { head: { x: 2, y: 0 }, direction: 'right' };`.\n\n" +
    'In place of `todo();`, return a start with the head at `x` 4 and `y` 2, going ' +
    "`'left'`.",
  code: `
import { todo } from '#snake';
import type { Start } from '#snake';

export function startPlace(): Start {
  ___
}`,
  write: {
    begins: 'todo();',
    right: ["return { head: { x: 4, y: 2 }, direction: 'left' };"],
    wrong: [
      "return { x: 4, y: 2, direction: 'left' };",
      "return { head: { x: 2, y: 4 }, direction: 'left' };",
      'return { head: { x: 4, y: 2 }, direction: left };',
    ],
  },
  boards: [
    {
      drawn: `
        . . . . . . .
        . . . . . . .
        . . . . . . .
        o o @ . . . .`,
    },
  ],
  numbersCells: true,
  play: (game) => game.startAsAsked(),
  check([game]) {
    game.expectValue('The head', game.head, { x: 4, y: 2 });
    game.expectValue('The direction', game.snake.direction, 'left');
  },
};
