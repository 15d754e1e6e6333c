import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'A value that changes',
  before: ['wraparound', 'life-flower'],
  buildsOn: ['const', 'and'],
  says:
    '`let` makes a name, like `const`, but its value can change later. `<` means less than, ' +
    'and `>` means more than. The game asks `pastEdge` where a snake goes when it leaves ' +
    'the board. Lines 5 and 6 stop it at the left edge.\n\n' +
    'Write two more lines, to do the same for `y` at the top.',
  code: `
import { todo } from '#snake';
import type { Cell } from '#snake';

export function pastEdge(cell: Cell): Cell {
  let x = cell.x;
  if (x < 0) x = 0;
  ___
  return { x: x, y: y };
}`,
  write: {
    begins: 'todo();',
    right: [
      `let y = cell.y;
  if (y < 0) y = 0;`,
      'const y = Math.max(0, cell.y);',
    ],
    wrong: [
      `const y = cell.y;
  if (y < 0) y = 0;`,
      'let y = 0;',
      `let y = cell.y;
  if (y > 0) y = 0;`,
    ],
  },
  boards: [
    {
      drawn: `
        . . . .
        . . . .
        @ o o .`,
    },
    {
      drawn: `
        . @ . .
        . o . .
        . o . .`,
    },
  ],
  play: (game) => game.tick(),
  check([left, top]) {
    left.expectValue('At the left edge, the head', left.head, { x: 0, y: 2 });
    top.expectAlive();
    top.expectValue('At the top, the head', top.head, { x: 1, y: 0 });
  },
};
