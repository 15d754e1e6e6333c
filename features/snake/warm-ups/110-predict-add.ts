import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Add to the score',
  buildsOn: ['field'],
  says:
    '`=` stores a new value, and the old value is gone. `+=` adds to the value that is ' +
    'there.\n\n' +
    'The score is 3, and the snake reaches the apple.',
  code: `
import type { Game, Snake } from '#snake';

export function onEnter(game: Game, snake: Snake): void {
  snake.score += 5;
}`,
  predict: {
    question: 'What is the score then?',
    choices: [3, 5, 8],
    answer: ([game]) => game.snake.score,
  },
  boards: [
    {
      drawn: `
        . . . . .
        o o @ A .
        . . . . .`,
      snake: { score: 3 },
    },
  ],
  showsScore: true,
  play: (game) => game.tick(),
};
