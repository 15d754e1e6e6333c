// Step 14: sometimes a flower appears. It gives one more life.
// Example: apple 13 brings a flower. The random number is 4, so apple 17 brings the next flower.
//
// Check it:  npm test -- step14
// Play it:   http://localhost:5173/?step=14

import { addItem, randomFreeCell, randomInt, removeItem, totalApples } from '#snake';
import type { Game, Item, Snake } from '#snake';

/** Runs after the snake eats an apple. game.memory.nextFlowerAt starts at 13. */
export function onAppleEaten(game: Game): void {
  // >>> if totalApples(game) is game.memory.nextFlowerAt or more, add a 'flower' for 2500 ms.
  // > Then set game.memory.nextFlowerAt to the apples now, plus a random number from 1 to 15.
  const apples = totalApples(game);
  if (apples >= game.memory.nextFlowerAt) {
    addItem(game, 'flower', randomFreeCell(game), 2500);
    game.memory.nextFlowerAt = apples + randomInt(game, 1, 15);
  }
  // <<<
}

/** Runs when the head moves onto an item of any kind. */
export function onEnter(game: Game, snake: Snake, item: Item): void {
  // >>> if item.kind is 'flower', remove the item and add 1 to snake.lives.
  if (item.kind === 'flower') {
    removeItem(game, item);
    snake.lives += 1;
  }
  // <<<
}
