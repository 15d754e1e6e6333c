// Step 9: when the snake bites itself, cut off the bitten segment and all behind it.
// Example: a snake of 8 segments bites snake.body[4], and keeps segments 0 to 3.
//
// Check it:  npm test -- step9
// Play it:   http://localhost:5173/?step=9

import { sameCell, todo } from '#snake';
import type { Game, Snake } from '#snake';

/** Runs when the snake has moved and survived. snake.body[0] is the head, in its new place. */
export function afterMove(game: Game, snake: Snake): void {
  // TODO: find the first segment on the same cell as the head, and keep only those before it.
  todo();
}
