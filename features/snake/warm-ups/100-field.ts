import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Change the score',
  buildsOn: ['call'],
  says:
    'The game calls `onEnter` when the snake reaches an apple. `void` means that it returns ' +
    'nothing. `import type` fetches two kinds of value: `Game` and `Snake`. A dot reaches ' +
    "inside a value: `snake.lives` is the snake's lives. One `=` stores a new value.\n\n" +
    'In place of `todo();`, set `snake.score` to 10.',
  code: `
import { todo } from '#snake';
import type { Game, Snake } from '#snake';

export function onEnter(game: Game, snake: Snake): void {
  snake.lives = 2;
  ___
}`,
  write: {
    begins: 'todo();',
    right: ['snake.score = 10;'],
    wrong: ['score = 10;', 'snake.score === 10;', 'snake.lives = 10;'],
  },
  boards: [
    {
      drawn: `
        . . . . .
        o o @ A .
        . . . . .`,
      snake: { score: 0 },
    },
  ],
  showsScore: true,
  play: (game) => game.tick(),
  check([game]) {
    game.expectValue('The score', game.snake.score, 10);
  },
};
