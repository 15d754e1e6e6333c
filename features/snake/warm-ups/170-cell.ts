import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Place a flower',
  buildsOn: ['predict-cell'],
  says:
    "In place of `todo();`, write a line like line 5. Put a `'flower'` in the bottom right " +
    'corner of the board. The numbers beside the board help you to find its `x` and `y`.',
  code: `
import { addItem, todo } from '#snake';
import type { Game } from '#snake';

export function onLevelStart(game: Game): void {
  addItem(game, 'apple', { x: 4, y: 1 });
  ___
}`,
  write: {
    begins: 'todo();',
    right: ["addItem(game, 'flower', { x: 6, y: 3 });"],
    wrong: [
      "addItem(game, 'flower', { x: 3, y: 6 });",
      "addItem(game, 'flower', 6, 3);",
      "addItem(game, 'flower', { x: 7, y: 4 });",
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
  check([game]) {
    game.expectValue("The flower's cell", game.items('flower')[0]?.at, { x: 6, y: 3 });
  },
};
