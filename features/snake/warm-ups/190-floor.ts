import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Round down',
  buildsOn: ['const'],
  says:
    '`/` divides, and `*` multiplies. `7 / 3` is 2.33…, but a cell needs a whole number. ' +
    '`Math.floor(7 / 3)` rounds down, to 2. In `x: x`, the second `x` is the name from line ' +
    '5.\n\n' +
    'Change line 5, so that `x` is `game.width` divided by 3, rounded down.',
  code: `
import { addItem } from '#snake';
import type { Game } from '#snake';

export function onLevelStart(game: Game): void {
  const x = ___;
  addItem(game, 'apple', { x: x, y: 0 });
}`,
  write: {
    begins: '0',
    right: ['Math.floor(game.width / 3)'],
    wrong: ['game.width / 3', 'Math.floor(game.width) / 3', '2'],
  },
  boards: [
    {
      drawn: `
        . . . . .
        o @ . . .`,
    },
    {
      drawn: `
        . . . . . . .
        o @ . . . . .`,
    },
    {
      drawn: `
        . . . . . . . . .
        o @ . . . . . . .`,
    },
  ],
  numbersCells: true,
  check(games) {
    for (const game of games) {
      const { width } = game.state;
      const what = `On the board that is ${width} wide, x`;
      game.expectValue(what, game.items('apple')[0]?.at.x, Math.floor(width / 3));
    }
  },
};
