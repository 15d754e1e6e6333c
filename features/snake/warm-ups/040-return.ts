import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Give back a colour',
  buildsOn: ['comment'],
  says:
    'This code is a **function**. The game runs it to ask for a colour. `return` gives the ' +
    'answer back. `todo();` marks the place where you write. Leave line 1 as it is.\n\n' +
    "Delete `todo();`, and write a line like `return 'gold';` there. Choose another colour, " +
    "such as `'red'` or `'purple'`.",
  code: `
import { todo } from '#snake';

export function segmentColor(): string {
  ___
}`,
  write: {
    begins: 'todo();',
    right: ["return 'red';", "return 'purple'"],
    wrong: [
      'return red;',
      "'red';",
      "return 'gold';",
      `todo();
  return 'red';`,
    ],
  },
  boards: [
    {
      drawn: `
        . . . . . . .
        . o o o o @ .
        . . . . . . .`,
    },
  ],
  check([game]) {
    const color = game.call('segmentColor', 0, 'blue');
    game.expectThat(color !== 'gold', "That works! Now try a colour that is not 'gold'.");
  },
};
