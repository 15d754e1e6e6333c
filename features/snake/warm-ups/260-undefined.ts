import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'When there is nothing',
  before: ['random-start', 'walls'],
  buildsOn: ['not', 'object-inside'],
  says:
    '`itemAt` gives the item on a cell. If the cell is empty, it gives `undefined`, which ' +
    'means nothing. `!==` asks: are these different? The code asks for `item.kind` even ' +
    'when there is no item.\n\n' +
    'Change line 6: first ask whether `item !== undefined`, then write `&&`.',
  code: `
import { itemAt } from '#snake';
import type { Game, Snake } from '#snake';

export function afterMove(game: Game, snake: Snake): void {
  const item = itemAt(game, snake.body[0]);
  if (___) {
    snake.score += 1;
  }
}`,
  write: {
    begins: "item.kind === 'apple'",
    right: ["item !== undefined && item.kind === 'apple'", "item?.kind === 'apple'"],
    wrong: [
      "item.kind === 'apple' && item !== undefined",
      "item === undefined && item.kind === 'apple'",
      'item !== undefined',
    ],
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
        o o @ . .
        . . . . .`,
      snake: { score: 0 },
    },
    {
      drawn: `
        . . . . .
        o o @ F .
        . . . . .`,
      snake: { score: 0 },
    },
  ],
  showsScore: true,
  play: (game) => game.tick(),
  check([apple, ...others]) {
    apple.expectValue('After an apple, the score', apple.snake.score, 1);
    for (const game of others) game.expectValue('With no apple, the score', game.snake.score, 0);
  },
};
