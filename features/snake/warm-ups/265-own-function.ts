import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Call your own function',
  before: ['random-start'],
  buildsOn: ['not'],
  says:
    'A file can have a function of its own. You call it just like a helper. `isBlocked` needs ' +
    'two values, a game and a cell. It returns `true` or `false`, so an `if` can ask it.\n\n' +
    'Change line 10: in place of the first `false`, call `isBlocked` with `game` and `ahead`.',
  code: `
import { isFree } from '#snake';
import type { Cell, Game } from '#snake';

function isBlocked(game: Game, cell: Cell): boolean {
  return !isFree(game, cell);
}

export function movesThisTick(game: Game): boolean {
  const ahead = { x: 3, y: 0 };
  if (___) return false;
  return true;
}`,
  write: {
    begins: 'false',
    right: ['isBlocked(game, ahead)', 'isBlocked(game, ahead) === true'],
    wrong: ['isBlocked', 'isBlocked(ahead)', 'isBlocked(game, cell)', '!isBlocked(game, ahead)'],
  },
  boards: [
    {
      drawn: `
        o o @ . .
        . . . . .`,
    },
    {
      drawn: `
        o o @ # .
        . . . . .`,
    },
  ],
  play: (game) => game.tick(),
  check([clear, blocked]) {
    clear.expectThat(clear.head.x === 3, 'On the first board, the snake should move.');
    blocked.expectThat(
      blocked.head.x === 2,
      'On the second board, the snake should wait at the wall.',
    );
  },
};
