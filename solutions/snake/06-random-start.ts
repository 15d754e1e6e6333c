// Step 6: start each game in a random place and direction. The snake needs room to move.
// Example: the head is at (2, 5) and faces 'right'. The cells from (0, 5) to (5, 5) must be free.
//
// Check it:  npm test -- step6
// Play it:   http://localhost:5173/?step=6

import { DIRECTIONS, isFree, pickRandom, randomFreeCell, step } from '#snake';
import type { Cell, Direction, Game, Start } from '#snake';

/** Returns true if 6 cells are free: the head's cell, 2 behind it and 3 in front of it. */
function hasRoom(game: Game, head: Cell, direction: Direction): boolean {
  // >>> return true if step(head, direction, count) is free for every count from -2 to 3.
  for (let count = -2; count <= 3; count++) {
    if (!isFree(game, step(head, direction, count))) return false;
  }
  return true;
  // <<<
}

/** Returns the cell where the head starts, and the direction that the snake faces. */
export function startPlace(game: Game): Start {
  // This loop tries up to 500 times. It ends when your code returns a place.
  for (let attempt = 0; attempt < 500; attempt++) {
    // >>> choose a random free cell and a random direction. If there is room, return them.
    const head = randomFreeCell(game);
    const direction = pickRandom(game, DIRECTIONS);
    if (head !== undefined && hasRoom(game, head, direction)) {
      return { head: head, direction: direction };
    }
    // <<<
  }
  // This line runs only if no try found room. The game then looks for the best place.
  return { head: { x: 2, y: 0 }, direction: 'right' };
}
