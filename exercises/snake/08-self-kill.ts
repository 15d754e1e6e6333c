// Step 8: the snake dies when it hits its own body.
// Example: the head is at (4, 2). snake.body[4] is also at (4, 2). So the snake dies.
//
// Check it:  npm test -- step8
// Play it:   http://localhost:5173/?step=8

import { kill, sameCell, todo } from '#snake';
import type { Game, Snake } from '#snake';

/** Runs after the whole snake has moved one cell. The head is snake.body[0]. */
export function checkCrash(game: Game, snake: Snake): void {
  // TODO: if any other segment is on the same cell as the head, kill the snake.
  todo();
}
