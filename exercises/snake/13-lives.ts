// Step 13: give the snake three lives.
// Example: a snake with 3 lives dies, and starts again with 2. A snake with 1 life stays dead.
//
// Check it:  npm test -- step13
// Play it:   http://localhost:5173/?step=13

import { restart, todo } from '#snake';
import type { Game, Snake } from '#snake';

/** Runs once, when a new game begins. */
export function onGameStart(game: Game): void {
  // TODO: set lives to 3 for every snake in game.snakes.
  todo();
}

/** Runs when a snake dies, for any reason. The snake stays dead if you do not restart it. */
export function onDeath(game: Game, snake: Snake): void {
  // TODO: subtract 1 from snake.lives. If the snake still has a life, restart it.
  todo();
}
