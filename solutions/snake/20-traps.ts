// Step 20: lay one deadly trap at the start, and one more for each apple.
// Example: after 4 apples there are 5 traps, and none appeared right in front of the snake.
//
// Check it:  npm test -- step20
// Play it:   http://localhost:5173/?step=20

import { addItem, cellsAhead, freeCells, itemAt, kill, pickRandom, sameCell } from '#snake';
import type { Game, Snake } from '#snake';

/** Lays one trap, where the player still has time to steer round it. */
function addTrap(game: Game): void {
  // >>> add a 'trap' on a random free cell that is not one of the 3 cells ahead of any snake.
  let cells = freeCells(game);
  for (const snake of game.snakes) {
    for (const ahead of cellsAhead(game, snake, 3)) {
      cells = cells.filter((cell) => !sameCell(cell, ahead));
    }
  }
  addItem(game, 'trap', pickRandom(game, cells));
  // <<<
}

/** Runs at the start of each level, once the snakes are in place. This one is already written. */
export function onLevelStart(game: Game): void {
  addTrap(game);
}

/** Runs just after an apple is eaten. This one is already written. */
export function onAppleEaten(game: Game): void {
  addTrap(game);
}

/** Runs when the snake has moved one cell. snake.body[0] is the head, in its new place. */
export function checkCrash(game: Game, snake: Snake): void {
  // >>> if the item on the head's cell is a 'trap', kill the snake.
  const item = itemAt(game, snake.body[0]);
  if (item !== undefined && item.kind === 'trap') {
    kill(snake, 'The snake fell into a trap.');
  }
  // <<<
}
