import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Wake up a line',
  says:
    'A line that starts with `//` is a **comment**. It is a note for people, and the ' +
    'computer skips it. `segmentColor` chooses the colour of each **segment**, or part, of ' +
    'the snake.\n\n' +
    'Delete the two `/` signs. Then the line is code again, and it paints the snake.',
  code: `
export function segmentColor(): string {
  ___
}`,
  write: {
    begins: "// return 'gold';",
    right: ["return 'gold';"],
    wrong: ["/ return 'gold';", ''],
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
    for (const index of [0, 1, 2, 3, 4]) {
      const color = game.call('segmentColor', index, 'blue');
      game.expectValue(`The colour of part ${index}`, color, 'gold');
    }
  },
};
