// Step 4: start every game at the centre of the board, heading right.
// Example: on a board of 20 by 15, return { head: { x: 10, y: 7 }, direction: 'right' }.
//
// Check it:  npm test -- step4
// Play it:   http://localhost:5173/?step=4

import { todo } from '#snake';
import type { Game, Start } from '#snake';

/** Where the snake's head starts, and which way it faces. */
export function startPlace(game: Game): Start {
  // TODO: halve game.width and game.height, round both down, and start there heading right.
  todo();
}
