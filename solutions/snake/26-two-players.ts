// Step 26: add a second snake, and decide who wins.
// Example: player 2 runs into player 1's body and dies, so player 1 wins.
//
// Check it:  npm test -- step26
// Play it:   http://localhost:5173/?step=26

import { kill, sameCell } from '#snake';
import type { Game, Snake, Start } from '#snake';

/** How many snakes play. This one is already written. */
export function playerCount(): number {
  return 2;
}

/** Where one snake starts. snake.player is 1 or 2. */
export function startPlace(game: Game, snake: Snake): Start {
  // >>> both start in the middle column. Player 1 is a third of the way down, heading right;
  // > player 2 is two thirds down, heading left. Round down.
  const x = Math.floor(game.width / 2);
  if (snake.player === 1) {
    return { head: { x: x, y: Math.floor(game.height / 3) }, direction: 'right' };
  }
  return { head: { x: x, y: Math.floor((game.height * 2) / 3) }, direction: 'left' };
  // <<<
}

/** True if the heads are on one cell, or have just swapped cells. */
function haveMet(snake: Snake, other: Snake): boolean {
  // >>> compare the heads with each other, and with cameFrom: where each was before this move.
  if (sameCell(snake.body[0], other.body[0])) return true;
  return sameCell(snake.body[0], other.cameFrom) && sameCell(other.body[0], snake.cameFrom);
  // <<<
}

/** Judges one snake's move against the other snake. */
function checkAgainst(snake: Snake, other: Snake): void {
  // >>> if they have met, kill both. If this snake's head is on the other's body, kill this one.
  if (haveMet(snake, other)) {
    kill(snake, 'The snakes met head on.');
    kill(other, 'The snakes met head on.');
    return;
  }
  for (const part of other.body) {
    if (sameCell(snake.body[0], part)) {
      kill(snake, `Player ${snake.player} ran into player ${other.player}.`);
    }
  }
  // <<<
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
  // >>> the only one alive wins. If both are alive, time ran out, and the higher score wins.
  if (one.alive && two.alive) {
    if (one.score > two.score) return one;
    if (two.score > one.score) return two;
    return undefined;
  }
  if (one.alive) return one;
  if (two.alive) return two;
  return undefined;
  // <<<
}
