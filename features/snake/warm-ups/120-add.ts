import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Two points more',
  buildsOn: ['predict-add'],
  says:
    'Make each apple add 2 to the score. Use `+=`. Your line must work for any score, so the ' +
    'game tries it on two boards.',
  code: `
import { todo } from '#snake';
import type { Game, Snake } from '#snake';

export function onEnter(game: Game, snake: Snake): void {
  ___
}`,
  write: {
    begins: 'todo();',
    right: ['snake.score += 2;', 'snake.score = snake.score + 2;'],
    wrong: ['snake.score = 2;', 'snake.score + 2;', 'score += 2;'],
  },
  boards: [
    {
      drawn: `
        . . . . .
        o o @ A .
        . . . . .`,
      snake: { score: 0 },
    },
    {
      drawn: `
        . . . . .
        o o @ A .
        . . . . .`,
      snake: { score: 7 },
    },
  ],
  showsScore: true,
  play: (game) => game.tick(),
  check([first, second]) {
    first.expectValue('The first score', first.snake.score, 2);
    second.expectValue('The second score', second.snake.score, 9, 'It was 7 before the apple.');
  },
};
