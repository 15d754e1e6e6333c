// Step 7: when the snake leaves at one edge, it comes back at the opposite edge.
// Example: a board is 20 wide. (20, 3) becomes (0, 3), and (-1, 3) becomes (19, 3).
//
// Check it:  npm test -- step7
// Play it:   http://localhost:5173/?step=7

import { todo } from '#snake';
import type { Cell, Game } from '#snake';

/** The head is going to a cell outside the board. Returns the cell where it comes back. */
export function pastEdge(cell: Cell, game: Game): Cell {
  // TODO: check all four edges. The last x is game.width - 1. The last y is game.height - 1.
  todo();
}
