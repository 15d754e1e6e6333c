// Step 4: start every game at the centre of the board, heading right.
// Example: on a board of 20 by 15, return { head: { x: 10, y: 7 }, direction: 'right' }.
//
// Check it:  npm test -- step4
// Play it:   http://localhost:5173/?step=4

import type { Game, Start } from '#snake';

/** Where the snake's head starts, and which way it faces. */
export function startPlace(game: Game): Start {
  // >>> halve game.width and game.height, round both down, and start there heading right.
  const x = Math.floor(game.width / 2);
  const y = Math.floor(game.height / 2);
  return { head: { x: x, y: y }, direction: 'right' };
  // <<<
}
