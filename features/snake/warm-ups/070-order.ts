import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Put the lines in order',
  buildsOn: ['if'],
  says:
    'The computer runs lines from top to bottom, so their order matters.\n\n' +
    'These lines are mixed up. Move them, so that part 3 is pink and the other parts keep ' +
    '`bodyColor`.',
  code: `
export function segmentColor(index: number, bodyColor: string): string {
  ___
}`,
  order: ['if (index === 3) {', "return 'pink';", '}', 'return bodyColor;'],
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
      game.expectValue(`The colour of part ${index}`, color, index === 3 ? 'pink' : 'blue');
    }
  },
};
