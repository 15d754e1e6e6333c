import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Find a cell',
  buildsOn: ['two-values'],
  says:
    'Each square of the board is a **cell**, such as `{ x: 1, y: 2 }`. `x` counts across, ' +
    'and `y` counts down. Both start at 0, in the top left corner. Values kept together in ' +
    '`{ }` are an **object**. `addItem` puts an item on a cell. `onLevelStart` runs when ' +
    'the game starts.',
  code: `
import { addItem } from '#snake';
import type { Game } from '#snake';

export function onLevelStart(game: Game): void {
  addItem(game, 'apple', { x: 4, y: 1 });
}`,
  predict: {
    question: 'Where does the apple land? Choose a cell on the board.',
    answer: ([game]) => game.items('apple')[0].at,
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
