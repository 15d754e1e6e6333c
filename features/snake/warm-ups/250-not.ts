import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Are they all free?',
  buildsOn: ['loop', 'and'],
  says:
    '`isFree(game, cell)` is true if nothing is on the cell. `!` means **not**, so ' +
    '`!isFree(game, cell)` is true if something is there. A `return` ends the whole ' +
    'function, even inside a loop. The snake moves only if this function returns `true`.\n\n' +
    'In place of `todo();`, return `false` if `cell` is not free.',
  code: `
import { isFree, todo } from '#snake';
import type { Game } from '#snake';

export function movesThisTick(game: Game): boolean {
  for (let x = 3; x <= 5; x++) {
    const cell = { x: x, y: 0 };
    ___
  }
  return true;
}`,
  write: {
    begins: 'todo();',
    right: [
      'if (!isFree(game, cell)) return false;',
      `if (isFree(game, cell) === false) {
      return false;
    }`,
    ],
    wrong: ['if (isFree(game, cell)) return false;', 'return isFree(game, cell);', 'return false;'],
  },
  boards: [
    {
      drawn: `
        o o @ . . .
        . . . . . .`,
    },
    {
      drawn: `
        o o @ . . #
        . . . . . .`,
    },
  ],
  play: (game) => game.tick(),
  check([clear, blocked]) {
    clear.expectThat(
      clear.head.x === 3,
      'On the first board the way is clear, so the snake should move.',
    );
    blocked.expectThat(
      blocked.head.x === 2,
      'On the second board a wall is in the way, so the snake should wait.',
    );
  },
};
