// Step 11: make each tick 4 ms shorter per point of score, down to 60 ms.
// Example: with a score of 10, a tick of 140 ms becomes 100 ms.
//
// Check it:  npm test -- step11
// Play it:   http://localhost:5173/?step=11

import type { Game } from '#snake';

/** Gets the usual time between two moves, in milliseconds. Return the time to use. */
export function tickLength(ms: number, game: Game): number {
  // >>> find the highest score in game.snakes, and take 4 ms off for each point of it.
  // > Never return less than 60.
  let best = 0;
  for (const snake of game.snakes) {
    best = Math.max(best, snake.score);
  }
  return Math.max(60, ms - 4 * best);
  // <<<
}
