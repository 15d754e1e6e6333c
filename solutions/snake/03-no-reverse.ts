// Step 3: stop the snake from turning back into its own body.
// Example: the snake moved 'right'. Now 'up' is allowed, but 'left' is not.
//
// Check it:  npm test -- step3
// Play it:   http://localhost:5173/?step=3

import type { Direction } from '#snake';

/** Returns true if the snake may turn. A direction is 'up', 'down', 'left' or 'right'. */
export function allowTurn(previous: Direction, wanted: Direction): boolean {
  // >>> return false if wanted is the opposite of previous. If not, return true.
  if (previous === 'up' && wanted === 'down') return false;
  if (previous === 'down' && wanted === 'up') return false;
  if (previous === 'left' && wanted === 'right') return false;
  if (previous === 'right' && wanted === 'left') return false;
  return true;
  // <<<
}
