// Step 13: give the snake three lives.
// Example: a snake with 3 lives crashes and starts again with 2; with 1 life, a crash ends the game.
//
// Check it:  npm test -- step13
// Play it:   http://localhost:5173/?step=13

import { restart } from '#snake';
import type { Game, Snake } from '#snake';

/** Runs once, when a new game begins. */
export function onGameStart(game: Game): void {
  // >>> give every snake in game.snakes 3 lives.
  for (const snake of game.snakes) {
    snake.lives = 3;
  }
  // <<<
}

/** Runs when a snake has died, whatever killed it. It stays dead unless you restart it. */
export function onDeath(game: Game, snake: Snake): void {
  // >>> take one from snake.lives. If any are left, restart the snake.
  snake.lives -= 1;
  if (snake.lives > 0) {
    restart(snake);
  }
  // <<<
}
