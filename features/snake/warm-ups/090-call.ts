import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Use a helper',
  before: ['head-color'],
  buildsOn: ['write-if'],
  says:
    'A **helper** is a function that is already written. The `import` line fetches it from ' +
    'the game, `#snake`. To run a function, you **call** it: write its name, then a value ' +
    "inside `( )`. `darker('red')` gives a darker red.\n\n" +
    "Change line 5, so that the tail is `darker('gold')`.",
  code: `
import { darker } from '#snake';

export function segmentColor(index: number): string {
  if (index === 4) {
    return ___;
  }
  return 'gold';
}`,
  write: {
    begins: "'gold'",
    right: ["darker('gold')", "darker(darker('gold'))"],
    wrong: ['darker', "'darker gold'", 'darker(gold)'],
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
    const tail = game.call('segmentColor', 4, 'blue');
    game.expectThat(
      tail !== 'gold',
      "The tail is still 'gold'. Put darker( before 'gold', and ) after it.",
    );
  },
};
