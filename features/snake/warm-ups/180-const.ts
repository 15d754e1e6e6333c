import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Name a value',
  buildsOn: ['cell'],
  says:
    '`const` gives a value a name of your own. `game.width` is the number of cells across. ' +
    'Counting starts at 0, so the last `x` is `game.width - 1`. `game.height` is the number ' +
    'of cells down.\n\n' +
    'In place of `todo();`, give the last `y` the name `bottom`.',
  code: `
import { addItem, todo } from '#snake';
import type { Game } from '#snake';

export function onLevelStart(game: Game): void {
  const right = game.width - 1;
  ___
  addItem(game, 'apple', { x: right, y: bottom });
}`,
  write: {
    begins: 'todo();',
    right: ['const bottom = game.height - 1;'],
    wrong: ['const bottom = game.height;', 'const bottom = 1;', 'bottom = game.height - 1;'],
  },
  boards: [
    {
      drawn: `
        . . . . .
        o @ . . .`,
    },
    {
      drawn: `
        . . . . . .
        . . . . . .
        o @ . . . .`,
    },
  ],
  numbersCells: true,
  check(games) {
    for (const game of games) {
      const { width, height } = game.state;
      game.expectValue("The apple's cell", game.items('apple')[0]?.at, {
        x: width - 1,
        y: height - 1,
      });
    }
  },
};
