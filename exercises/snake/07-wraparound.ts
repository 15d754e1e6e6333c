// Step 7: when the snake leaves one edge, bring it in at the opposite one.
// Example: on a board 20 wide, (20, 3) becomes (0, 3), and (-1, 3) becomes (19, 3).
//
// Check it:  npm test -- step7
// Play it:   http://localhost:5173/?step=7

import { todo } from '#snake';
import type { Cell, Game } from '#snake';

/** The head is about to move to a cell just off the board. Return the cell to go to instead. */
export function pastEdge(cell: Cell, game: Game): Cell {
  // TODO: handle all four edges. x runs from 0 to game.width - 1, and y to game.height - 1.
  todo();
}
