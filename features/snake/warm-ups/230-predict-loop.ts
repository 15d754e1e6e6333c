import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Do it again',
  buildsOn: ['const'],
  says:
    '`for` starts a **loop**, which runs the lines between its `{ }` again and again. Its ' +
    '`( )` has three parts, with a `;` between them. `let x = 1` makes a name whose value ' +
    'can change. The loop goes on while `x < 5`: `x` is less than 5. After each round, ' +
    '`x++` adds 1 to `x`.',
  code: `
import { addItem } from '#snake';
import type { Game } from '#snake';

export function onLevelStart(game: Game): void {
  for (let x = 1; x < 5; x++) {
    addItem(game, 'wall', { x: x, y: 1 });
  }
}`,
  predict: {
    question: 'Where does the last wall go? Choose a cell on the board.',
    answer: ([game]) => game.items('wall').at(-1)?.at,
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
};
