import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Every third one',
  before: ['booster-apple'],
  buildsOn: ['two-values'],
  says:
    '`%` gives what is left over after dividing. `7 % 3` is 1, and `6 % 3` is 0. So `index ' +
    '% 3 === 0` is true for 0, 3, 6 and so on.\n\n' +
    'Change line 2, so that every third part is gold, starting with the head.',
  code: `
export function segmentColor(index: number, bodyColor: string): string {
  if (___) {
    return 'gold';
  }
  return bodyColor;
}`,
  write: {
    begins: 'index === 3',
    right: ['index % 3 === 0'],
    wrong: ['index / 3 === 0', 'index % 3', 'index % 3 === 1'],
  },
  boards: [
    {
      drawn: `
        . . . . . . . .
        o o o o o o @ .
        . . . . . . . .`,
    },
  ],
  numbersParts: true,
  check([game]) {
    for (const index of [0, 1, 2, 3, 4, 5, 6]) {
      const color = game.call('segmentColor', index, 'blue');
      game.expectValue(`The colour of part ${index}`, color, index % 3 === 0 ? 'gold' : 'blue');
    }
  },
};
