// Step 11: each point makes the tick 4 ms shorter. The shortest tick is 60 ms.
// Example: the score is 10. A tick of 140 ms becomes 100 ms.
//
// Check it:  npm test -- step11
// Play it:   http://localhost:5173/?step=11

import type { Game } from '#snake';

/** Gets the normal time between two moves, in milliseconds. Returns the time to use. */
export function tickLength(ms: number, game: Game): number {
  // >>> find the highest score in game.snakes. For each point, subtract 4 from ms.
  // > Never return less than 60.
  let best = 0;
  for (const snake of game.snakes) {
    best = Math.max(best, snake.score);
  }
  return Math.max(60, ms - 4 * best);
  // <<<
}
