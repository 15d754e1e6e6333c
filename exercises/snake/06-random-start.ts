// Step 6: start each game in a random place and direction, with room to move.
// Example: a head at (2, 5) facing 'right' needs (0, 5) to (5, 5) to be free.
//
// Check it:  npm test -- step6
// Play it:   http://localhost:5173/?step=6

import { DIRECTIONS, isFree, pickRandom, randomFreeCell, step, todo } from '#snake';
import type { Cell, Direction, Game, Start } from '#snake';

/** True if the snake fits: its head, the 2 cells behind it and the 3 cells ahead are all free. */
function hasRoom(game: Game, head: Cell, direction: Direction): boolean {
  // TODO: return true if step(head, direction, count) is free for every count from -2 to 3.
  todo();
}

/** Where the snake's head starts, and which way it faces. */
export function startPlace(game: Game): Start {
  // Try again and again. A return ends the loop, so the first start with room is the one used.
  for (let attempt = 0; attempt < 500; attempt++) {
    // TODO: pick a random free cell and a random direction. If there is room, return them.
    todo();
  }
  // A crowded board may have no room at all. The game then finds the best place that it can.
  return { head: { x: 2, y: 0 }, direction: 'right' };
}
