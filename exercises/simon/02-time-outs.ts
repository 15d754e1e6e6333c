// Simon 2: give the player 5, 4, 3 or 2 seconds for each press, at levels 1 to 4.
// Example: at level 2, a player who has waited 1500 ms has 2500 ms left, shown as '3 s'.
//
// Check it:  npm test -- simon2
// Play it:   http://localhost:5173/?step=simon2

import { todo } from '#simon';
import type { Game } from '#simon';

/** MODEL. Return the milliseconds left for the next press. At 0 or less, the player is late. */
export function timeLeft(game: Game): number {
  // TODO: return Infinity unless game.phase is 'player'. Otherwise take game.waitedMs
  // away from the time that game.level allows.
  todo();
}

/** VIEW. Return the clock's text. It is called only while the clock runs. */
export function countdown(msLeft: number): string {
  // TODO: show whole seconds, rounded up: 2500 becomes '3 s'.
  todo();
}
