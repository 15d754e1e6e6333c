// Simon 2: give the player 5, 4, 3 or 2 seconds for each press, at levels 1 to 4.
// Example: at level 2, a player who has waited 1500 ms has 2500 ms left, shown as '3 s'.
//
// Check it:  npm test -- simon2
// Play it:   http://localhost:5173/?step=simon2

import type { Game } from '#simon';

/** MODEL. Return the milliseconds left for the next press. At 0 or less, the player is late. */
export function timeLeft(game: Game): number {
  // >>> return Infinity unless game.phase is 'player'. Otherwise take game.waitedMs
  // > away from the time that game.level allows.
  if (game.phase !== 'player') {
    return Infinity;
  }
  const limits = [5000, 4000, 3000, 2000];
  return limits[game.level - 1] - game.waitedMs;
  // <<<
}

/** VIEW. Return the clock's text. It is called only while the clock runs. */
export function countdown(msLeft: number): string {
  // >>> show whole seconds, rounded up: 2500 becomes '3 s'.
  const seconds = Math.ceil(msLeft / 1000);
  return `${seconds} s`;
  // <<<
}
