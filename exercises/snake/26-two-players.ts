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

/** True if the heads are on one cell, or have just swapped cells. */
function haveMet(snake: Snake, other: Snake): boolean {
  // TODO: compare the heads with each other, and with cameFrom: where each was before this move.
  todo();
}

/** Judges one snake's move against the other snake. */
function checkAgainst(snake: Snake, other: Snake): void {
  // TODO: if they have met, kill both. If this snake's head is on the other's body, kill this one.
  todo();
}

/** Runs for each snake, once the snakes have moved. This one is already written. */
export function checkCrash(game: Game, snake: Snake): void {
  for (const other of game.snakes) {
    if (other !== snake) checkAgainst(snake, other);
  }
}

/** Asked when the game is over. Return the snake that won, or undefined for a draw. */
export function winner(game: Game): Snake | undefined {
  const one = game.snakes[0];
  const two = game.snakes[1];
  // TODO: the only one alive wins. If both are alive, time ran out, and the higher score wins.
  todo();
}
