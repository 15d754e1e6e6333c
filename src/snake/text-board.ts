import { isOnBoard } from './cells.ts';
import type { ItemKind } from './feature.ts';
import type { Cell, Game } from './state.ts';

/** Each player's head and body. */
export const SNAKE_SYMBOLS = [
  { head: '@', body: 'o' },
  { head: '&', body: 'x' },
];

/** The board as rows of symbols. A head hides what it lies on. */
export function boardSymbols(game: Game, kinds: Map<string, ItemKind>): string[][] {
  const rows = Array.from({ length: game.height }, () => Array<string>(game.width).fill('.'));
  const put = (cell: Cell, symbol: string): void => {
    if (isOnBoard(game, cell)) rows[cell.y][cell.x] = symbol;
  };
  const putItems = (flying: boolean): void => {
    for (const item of game.items) {
      const kind = kinds.get(item.kind);
      if ((kind?.nature === 'flier') === flying) put(item.at, kind?.symbol ?? '?');
    }
  };
  putItems(false);
  for (const { body, player } of game.snakes) {
    for (const cell of body.slice(1)) put(cell, SNAKE_SYMBOLS[player - 1].body);
  }
  putItems(true);
  for (const { body, player } of game.snakes) put(body[0], SNAKE_SYMBOLS[player - 1].head);
  return rows;
}

export function drawBoard(game: Game, kinds: Map<string, ItemKind>): string {
  return boardSymbols(game, kinds)
    .map((row) => row.join(' '))
    .join('\n');
}
