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
  const y = Math.floor((game.height * snake.player) / 3);
  return { head: { x: x, y: y }, direction: snake.player === 1 ? 'right' : 'left' };
  // <<<
}

/** Runs for each snake when both have moved. cameFrom is where a head was before this move. */
export function checkCrash(game: Game, snake: Snake): void {
  // >>> if its head is on the other's body, it dies. If the heads meet or swap cells, both do.
  const head = snake.body[0];
  for (const other of game.snakes) {
    if (other === snake) continue;
    const haveSwapped = sameCell(head, other.cameFrom) && sameCell(other.body[0], snake.cameFrom);
    if (sameCell(head, other.body[0]) || haveSwapped) {
      kill(snake, 'The snakes met head on.');
      kill(other, 'The snakes met head on.');
    } else if (other.body.some((cell) => sameCell(cell, head))) {
      kill(snake, `Player ${snake.player} ran into player ${other.player}.`);
    }
  }
  // <<<
}

/** Asked when the game is over. Return the snake that won, or undefined for a draw. */
export function winner(game: Game): Snake | undefined {
  // >>> the only one alive wins. If both are alive, time ran out, and the higher score wins.
  const alive = game.snakes.filter((snake) => snake.alive);
  if (alive.length < 2) return alive[0];
  if (alive[0].score > alive[1].score) return alive[0];
  if (alive[1].score > alive[0].score) return alive[1];
  return undefined;
  // <<<
}
