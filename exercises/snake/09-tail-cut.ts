// Step 9: when the snake bites itself, it loses that segment and all the segments behind it.
// Example: a snake has 8 segments. It bites snake.body[4]. It keeps segments 0, 1, 2 and 3.
//
// Check it:  npm test -- step9
// Play it:   http://localhost:5173/?step=9

import { sameCell, todo } from '#snake';
import type { Game, Snake } from '#snake';

/** Runs after the snake has moved, if it is still alive. The head is snake.body[0]. */
export function afterMove(game: Game, snake: Snake): void {
  // TODO: find the segment on the same cell as the head. Keep only the segments before it.
  todo();
}
