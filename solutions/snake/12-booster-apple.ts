// Step 12: after every 5 apples, a booster appears for 5 seconds. It gives 3 points.
// Example: apple number 10 brings a booster. The snake eats it. The score goes from 10 to 13.
//
// Check it:  npm test -- step12
// Play it:   http://localhost:5173/?step=12

import { addItem, randomFreeCell, removeItem, totalApples } from '#snake';
import type { Game, Item, Snake } from '#snake';

/** Runs after the snake eats an apple. totalApples(game) already counts that apple. */
export function onAppleEaten(game: Game): void {
  // >>> after every 5 apples, add a 'booster' on a random free cell, for 5000 ms.
  if (totalApples(game) % 5 === 0) {
    addItem(game, 'booster', randomFreeCell(game), 5000);
  }
  // <<<
}

/** Runs when the head moves onto an item of any kind. */
export function onEnter(game: Game, snake: Snake, item: Item): void {
  // >>> if item.kind is 'booster', remove the item and add 3 to snake.score.
  if (item.kind === 'booster') {
    removeItem(game, item);
    snake.score += 3;
  }
  // <<<
}
