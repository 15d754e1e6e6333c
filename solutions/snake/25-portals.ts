// Step 25: add a pair of portals that carry the snake across the board.
// Example: heading right into one portal, with the other at (12, 3), the head lands on (13, 3).
//
// Check it:  npm test -- step25
// Play it:   http://localhost:5173/?step=25

import {
  addItem,
  cellsAhead,
  DIRECTIONS,
  distance,
  freeCells,
  isFree,
  itemsOf,
  pickRandom,
  sameCell,
  step,
} from '#snake';
import type { Cell, Direction, Game } from '#snake';

/** Cells with a free cell on every side, and in no snake's way. This one is already written. */
function roomyCells(game: Game): Cell[] {
  const ahead = game.snakes.flatMap((snake) => cellsAhead(game, snake, 3));
  return freeCells(game)
    .filter((cell) => DIRECTIONS.every((way) => isFree(game, step(cell, way))))
    .filter((cell) => !ahead.some((other) => sameCell(other, cell)));
}

/** Runs at the start of each level, once the snakes are in place. */
export function onLevelStart(game: Game): void {
  const cells = roomyCells(game);
  // >>> pick one of these cells at random, and then another at a distance of 3 or more from it.
  // > Add a 'portal' on each. If no cell is far enough away, add none.
  const first = pickRandom(game, cells);
  const farEnough = cells.filter((cell) => distance(cell, first) >= 3);
  if (farEnough.length === 0) return;
  addItem(game, 'portal', first);
  addItem(game, 'portal', pickRandom(game, farEnough));
  // <<<
}

/** The head is about to enter this cell. Return the cell that it should really go to. */
export function redirect(cell: Cell, direction: Direction, game: Game): Cell {
  // >>> if a portal lies on the cell, return the cell just beyond its partner.
  // > In itemsOf(game, 'portal'), 0 and 1 are partners, then 2 and 3, and so on.
  const portals = itemsOf(game, 'portal');
  for (let index = 1; index < portals.length; index += 2) {
    const one = portals[index - 1].at;
    const other = portals[index].at;
    if (sameCell(cell, one)) return step(other, direction);
    if (sameCell(cell, other)) return step(one, direction);
  }
  return cell;
  // <<<
}
