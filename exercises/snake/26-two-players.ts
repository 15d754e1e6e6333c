// Step 26: add a second snake, and decide who wins.
// Example: player 2 runs into player 1's body and dies, so player 1 wins.
//
// Check it:  npm test -- step26
// Play it:   http://localhost:5173/?step=26

import { kill, sameCell, todo } from '#snake';
import type { Game, Snake, Start } from '#snake';

/** How many snakes play. This one is already written. */
export function playerCount(): number {
  return 2;
}

/** Where one snake starts. snake.player is 1 or 2. */
export function startPlace(game: Game, snake: Snake): Start {
  // TODO: both start in the middle column. Player 1 is a third of the way down, heading right;
  // player 2 is two thirds down, heading left. Round down.
  todo();
}

/** Runs for each snake when both have moved. cameFrom is where a head was before this move. */
export function checkCrash(game: Game, snake: Snake): void {
  // TODO: if its head is on the other's body, it dies. If the heads meet or swap cells, both do.
  todo();
}

/** Asked when the game is over. Return the snake that won, or undefined for a draw. */
export function winner(game: Game): Snake | undefined {
  // TODO: the only one alive wins. If both are alive, time ran out, and the higher score wins.
  todo();
}
