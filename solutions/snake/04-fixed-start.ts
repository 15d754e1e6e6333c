// Step 4: start every game in the middle of the board. The snake faces right.
// Example: a board is 20 wide and 15 high. The head starts at { x: 10, y: 7 }.
//
// Check it:  npm test -- step4
// Play it:   http://localhost:5173/?step=4

import type { Game, Start } from '#snake';

/** Returns the cell where the head starts, and the direction that the snake faces. */
export function startPlace(game: Game): Start {
  // >>> divide game.width and game.height by 2, and round down. Start there, facing 'right'.
  const x = Math.floor(game.width / 2);
  const y = Math.floor(game.height / 2);
  return { head: { x: x, y: y }, direction: 'right' };
  // <<<
}
