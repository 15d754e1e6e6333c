// Step 2: let the snake eat the apple.
// Example: the head moves onto the apple. The score goes from 0 to 1. A new apple appears.
//
// Check it:  npm test -- step2
// Play it:   http://localhost:5173/?step=2

import { randomFreeCell, removeItem, todo } from '#snake';
import type { Cell, Game, Item, Snake } from '#snake';

/** Returns the cell for a new apple. If the board is full, it returns undefined. */
export function appleCell(game: Game): Cell | undefined {
  // TODO: return a random free cell.
  todo();
}

/** Runs when the head moves onto an item, such as an apple or a flower. */
export function onEnter(game: Game, snake: Snake, item: Item): void {
  // TODO: if item.kind is 'apple', remove the item and add 1 to snake.score.
  todo();
}
