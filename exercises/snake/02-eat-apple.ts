// Step 2: let the snake eat the apple.
// Example: the head enters the apple's cell, the score goes from 0 to 1, and a new apple appears.
//
// Check it:  npm test -- step2
// Play it:   http://localhost:5173/?step=2

import { randomFreeCell, removeItem, todo } from '#snake';
import type { Cell, Game, Item, Snake } from '#snake';

/** Where an apple goes. The game asks at the start, and again each time one has been eaten. */
export function appleCell(game: Game): Cell | undefined {
  // TODO: return a random free cell.
  todo();
}

/** Runs when the head enters a cell that holds an item: an apple, or later a wall or a flower. */
export function onEnter(game: Game, snake: Snake, item: Item): void {
  // TODO: if item.kind is 'apple', remove the item and add 1 to snake.score.
  todo();
}
