import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Write a loop',
  before: ['self-kill', 'tail-cut'],
  buildsOn: ['predict-loop', 'push'],
  says:
    'A loop can start below 0. This one counts -1, 0, 1, because `<=` means less than or ' +
    'equal to. So `3 + count` is 2, then 3, then 4.\n\n' +
    'In place of `todo();`, write a second loop like it. Count from -3 to 3, and put a ' +
    "`'flower'` at each `{ x: 3 + count, y: 2 }`.",
  code: `
import { addItem, todo } from '#snake';
import type { Game } from '#snake';

export function onLevelStart(game: Game): void {
  for (let count = -1; count <= 1; count++) {
    addItem(game, 'wall', { x: 3 + count, y: 0 });
  }
  ___
}`,
  write: {
    begins: 'todo();',
    right: [
      `for (let count = -3; count <= 3; count++) {
    addItem(game, 'flower', { x: 3 + count, y: 2 });
  }`,
    ],
    wrong: [
      `for (let count = -3; count < 3; count++) {
    addItem(game, 'flower', { x: 3 + count, y: 2 });
  }`,
      `for (let count = 0; count <= 3; count++) {
    addItem(game, 'flower', { x: 3 + count, y: 2 });
  }`,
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
    const flowers = game.items('flower').filter(({ at }) => at.y === 2);
    game.expectValue(
      'The number of flowers where y is 2',
      new Set(flowers.map(({ at }) => at.x)).size,
      7,
    );
  },
};
