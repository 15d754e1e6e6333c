import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Pick the flowers',
  before: ['eat-apple'],
  buildsOn: ['add'],
  says:
    'A thing on the board is an **item**. `item.kind` says what it is. Some helpers need ' +
    'two values, with a comma between them. `removeItem(game, item);` takes an item off the ' +
    'board.\n\n' +
    'Call it in place of `todo();`, so that the snake picks flowers and leaves apples.',
  code: `
import { removeItem, todo } from '#snake';
import type { Game, Item, Snake } from '#snake';

export function onEnter(game: Game, snake: Snake, item: Item): void {
  if (item.kind === 'flower') {
    ___
  }
}`,
  write: {
    begins: 'todo();',
    right: ['removeItem(game, item);'],
    wrong: ['removeItem(item);', 'removeItem;', 'removeItem(item, game);'],
  },
  boards: [
    {
      drawn: `
        . . . . . . .
        o @ F A . . .
        . . . . . . .`,
    },
  ],
  play: (game) => game.tick(4),
  check([game]) {
    game.expectValue('The number of flowers', game.items('flower').length, 0);
    game.expectValue('The number of apples', game.items('apple').length, 1);
  },
};
