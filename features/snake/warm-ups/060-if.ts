import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Ask with if',
  buildsOn: ['name'],
  says:
    "The game runs this function for each part of the snake. `index` is the part's number. " +
    'The head is 0, and the next part is 1. `===` asks: are these the same? `true` means ' +
    'yes, and then `if` runs the line between `{` and `}`. `false` means no. A `return` ' +
    'ends the function.',
  code: `
export function segmentColor(index: number, bodyColor: string): string {
  if (index === 2) {
    return 'gold';
  }
  return bodyColor;
}`,
  predict: {
    question: 'Which part turns gold? Choose it on the board.',
    answer: ([game]) =>
      game.snake.body.find((_, index) => game.call('segmentColor', index, 'blue') === 'gold'),
  },
  boards: [
    {
      drawn: `
        . . . . . . .
        o o o o o @ .
        . . . . . . .`,
    },
  ],
  numbersParts: true,
};
