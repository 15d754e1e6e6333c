// Step 17: add another apple every 3 seconds, up to 10 on the board.
// Example: after 9 seconds with none eaten, there are 4 apples.
//
// Check it:  npm test -- step17
// Play it:   http://localhost:5173/?step=17

import { addItem, itemsOf, randomFreeCell } from '#snake';
import type { Game } from '#snake';

/** Runs at the end of every tick. game.memory.nextAppleAt starts at 3000, and is yours to set. */
export function afterTick(game: Game): void {
  // >>> once game.timeMs reaches nextAppleAt, add an apple unless there are 10 already,
  // > and move nextAppleAt on by 3000. With no free cell, try again on the next tick.
  if (game.timeMs < game.memory.nextAppleAt) return;
  if (itemsOf(game, 'apple').length < 10) {
    const cell = randomFreeCell(game);
    if (cell === undefined) return;
    addItem(game, 'apple', cell);
  }
  game.memory.nextAppleAt += 3000;
  // <<<
}
