// Step 14: now and then, offer a flower that gives an extra life.
// Example: the 13th apple brings a flower; the dice say 4, so the 17th brings the next.
//
// Check it:  npm test -- step14
// Play it:   http://localhost:5173/?step=14

import { addItem, randomFreeCell, randomInt, removeItem, totalApples } from '#snake';
import type { Game, Item, Snake } from '#snake';

/** Runs just after an apple is eaten. game.memory.nextFlowerAt starts at 13, and is yours to set. */
export function onAppleEaten(game: Game): void {
  // >>> once totalApples(game) has reached game.memory.nextFlowerAt, add a 'flower' for
  // > 2500 ms, and set game.memory.nextFlowerAt to a random 1 to 15 apples later.
  const apples = totalApples(game);
  if (apples >= game.memory.nextFlowerAt) {
    addItem(game, 'flower', randomFreeCell(game), 2500);
    game.memory.nextFlowerAt = apples + randomInt(game, 1, 15);
  }
  // <<<
}

/** Runs when the head enters a cell that holds an item of any kind. */
export function onEnter(game: Game, snake: Snake, item: Item): void {
  // >>> if it is a 'flower', remove it and give the snake one more life.
  if (item.kind === 'flower') {
    removeItem(game, item);
    snake.lives += 1;
  }
  // <<<
}
