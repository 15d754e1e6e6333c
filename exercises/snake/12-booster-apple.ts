// Step 12: after every 5th apple, offer a booster that is worth 3 points for 5 seconds.
// Example: the 10th apple is eaten and a booster appears; eating it takes the score from 10 to 13.
//
// Check it:  npm test -- step12
// Play it:   http://localhost:5173/?step=12

import { addItem, randomFreeCell, removeItem, totalApples, todo } from '#snake';
import type { Game, Item, Snake } from '#snake';

/** Runs just after an apple is eaten. totalApples(game) already counts that apple. */
export function onAppleEaten(game: Game): void {
  // TODO: after every 5th apple, add a 'booster' on a random free cell, for 5000 ms.
  todo();
}

/** Runs when the head enters a cell that holds an item of any kind. */
export function onEnter(game: Game, snake: Snake, item: Item): void {
  // TODO: if it is a 'booster', remove it and score 3.
  todo();
}
