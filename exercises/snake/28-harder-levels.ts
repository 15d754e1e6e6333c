// Step 28: make each level faster, with more walls and smarter eagles.
// Example: on level 2 a tick of 140 ms takes 120 ms, and there are 2 more walls.
//
// Check it:  npm test -- step28
// Play it:   http://localhost:5173/?step=28

import { addItem, cellsAhead, isOnBoard, step, todo } from '#snake';
import type { Cell, Game, Snake } from '#snake';

/** Where extra walls can start, clear of every start and door. This one is already written. */
function extraWallStarts(game: Game): Cell[] {
  const starts = [
    { x: 1, y: 2 },
    { x: game.width - 4, y: game.height - 3 },
    { x: game.width - 4, y: 2 },
  ];
  return starts.filter((cell) => isOnBoard(game, cell) && isOnBoard(game, step(cell, 'right', 2)));
}

/** Gets the time between two moves, in milliseconds. Return the time to use. */
export function tickLength(ms: number, game: Game): number {
  // TODO: take 10 ms off for each level, but never return less than 60.
  todo();
}

/** Runs at the start of each level, just after the usual walls are built. */
export function buildLevel(game: Game): void {
  // TODO: add game.level extra walls. Each covers 3 cells, going right from its own one of
  // extraWallStarts(game).
  todo();
}

/** The cell that an eagle flies towards when it hunts this snake. */
export function eagleTarget(game: Game, snake: Snake): Cell {
  // TODO: on levels 0 and 1, the head. From level 2, the furthest of the 3 cells ahead of it,
  // or the head if there are none.
  todo();
}
