import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Write your own if',
  buildsOn: ['order'],
  says:
    'A function can ask more than one question. This one makes part 4 gold.\n\n' +
    "Make part 1 `'red'` too. In place of `todo();`, write three lines like lines 4, 5 and " +
    '6.',
  code: `
import { todo } from '#snake';

export function segmentColor(index: number, bodyColor: string): string {
  if (index === 4) {
    return 'gold';
  }
  ___
  return bodyColor;
}`,
  write: {
    begins: 'todo();',
    right: [
      `if (index === 1) {
    return 'red';
  }`,
      "if (index == 1) return 'red';",
    ],
    wrong: [
      "return 'red';",
      `if (index = 1) {
    return 'red';
  }`,
      `if (index === 2) {
    return 'red';
  }`,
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
  numbersParts: true,
  check([game]) {
    for (const index of [0, 1, 2, 3, 4]) {
      const color = game.call('segmentColor', index, 'blue');
      game.expectValue(
        `The colour of part ${index}`,
        color,
        ['blue', 'red', 'blue', 'blue', 'gold'][index],
      );
    }
  },
};
