import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Find the tail',
  buildsOn: ['const'],
  says:
    '`afterMove` runs after each move. `snake.body` is a **list** of cells. `snake.body[0]` ' +
    'is the first cell: the head. `snake.body.length` is how many cells there are. So the ' +
    'last one is number `snake.body.length - 1`.\n\n' +
    'The apple marks the head. Change line 5, so that it marks the tail of any snake.',
  code: `
import { addItem } from '#snake';
import type { Game, Snake } from '#snake';

export function afterMove(game: Game, snake: Snake): void {
  const part = ___;
  addItem(game, 'apple', { x: part.x, y: 0 });
}`,
  write: {
    begins: 'snake.body[0]',
    right: ['snake.body[snake.body.length - 1]', 'snake.body.at(-1)'],
    wrong: ['snake.body[2]', 'snake.body[snake.body.length]', 'snake.body.length - 1'],
  },
  boards: [
    {
      drawn: `
        . . . . . .
        . o o @ . .`,
    },
    {
      drawn: `
        . . . . . .
        o o o o @ .`,
    },
  ],
  play: (game) => game.tick(),
  check(games) {
    for (const game of games) {
      const { body } = game.snake;
      const what = `For the snake with ${body.length} parts, the apple's x`;
      game.expectValue(what, game.items('apple')[0]?.at.x, body[body.length - 1].x);
    }
  },
};
