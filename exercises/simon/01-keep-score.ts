// Simon 1: keep the score, and show it in the hub.
// Example: a player who has got 2 signals in, of the 8 that win, sees a 2 and a quarter of a ring.
//
// Check it:  npm test -- simon1
// Play it:   http://localhost:5173/?step=simon1

import { todo } from '#simon';
import type { Game, Scoreboard } from '#simon';

/** MODEL. Runs after each right press. game.position counts the right presses of this round. */
export function updateScore(game: Game): void {
  // TODO: keep game.score at the furthest that game.position has ever got.
  todo();
}

/** VIEW. Return what the hub shows, such as { number: 2, ring: 0.25 }. Change nothing. */
export function scoreboard(game: Game): Scoreboard {
  // TODO: the number is the score. The ring is the score's share of game.goal, from 0 to 1.
  todo();
}
