// Step 25: add a pair of portals that carry the snake across the board.
// Example: heading right into one portal, with the other at (12, 3), the head lands on (13, 3).
//
// Check it:  npm test -- step25
// Play it:   http://localhost:5173/?step=25

import {
  addItem,
  DIRECTIONS,
  distance,
  freeCells,
  isFree,
  itemsOf,
  pickRandom,
  sameCell,
  step,
  todo,
} from '#snake';
import type { Cell, Direction, Game } from '#snake';

/** Free cells with free cells all round, so that no exit is a trap. This one is already written. */
function roomyCells(game: Game): Cell[] {
  return freeCells(game).filter((cell) => DIRECTIONS.every((way) => isFree(game, step(cell, way))));
}

/** Runs at the start of each level, once the snakes are in place. */
export function onLevelStart(game: Game): void {
  const cells = roomyCells(game);
  // TODO: add a 'portal' on each of two random cells from the list, at least 3 apart.
  // If there are no such two, add none.
  todo();
}

/** The head is about to enter this cell. Return the cell that it should really go to. */
export function redirect(cell: Cell, direction: Direction, game: Game): Cell {
  // TODO: if a portal lies on the cell, return the cell just beyond its partner.
  // In itemsOf(game, 'portal'), 0 and 1 are partners, then 2 and 3, and so on.
  todo();
}
