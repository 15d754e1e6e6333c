// Step 8: kill the snake when it runs into its own body.
// Example: the head has moved to (4, 2), and snake.body[4] is at (4, 2) too, so it dies.
//
// Check it:  npm test -- step8
// Play it:   http://localhost:5173/?step=8

import { kill, sameCell, todo } from '#snake';
import type { Game, Snake } from '#snake';

/** Runs when the whole snake has moved one cell. snake.body[0] is the head, in its new place. */
export function checkCrash(game: Game, snake: Snake): void {
  // TODO: if any other segment is on the same cell as the head, kill the snake.
  todo();
}
