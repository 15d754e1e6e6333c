import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'True or false',
  buildsOn: ['write-if'],
  says:
    'Some answers are only yes or no. In code these are `true` and `false`, with no quotes. ' +
    'Their kind is `boolean`. When the player wants to turn, the game asks `allowTurn`.\n\n' +
    'Change its answer, so that the snake does not turn.',
  code: `
export function allowTurn(): boolean {
  return ___;
}`,
  write: {
    begins: 'true',
    right: ['false'],
    wrong: ["'false'", 'False', 'no'],
  },
  boards: [
    {
      drawn: `
        . . . . .
        o o @ . .
        . . . . .`,
      key: 'up',
    },
  ],
  play: (game) => game.tick(),
  check([game]) {
    game.expectThat(game.snake.direction === 'right', 'The snake still turns up.');
  },
};
