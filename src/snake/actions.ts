import { demand } from '../rules/fault.ts';
import { contextOf } from './context.ts';
import type { Game, Snake } from './state.ts';

export function demandSnake(helper: string, snake: Snake): void {
  demand(Array.isArray(snake?.body), helper, 'a snake', snake);
}

/** Kills a snake. The page shows the reason, such as 'The snake hit a wall.' */
export function kill(snake: Snake, reason = 'The snake crashed.'): void {
  demand(Array.isArray(snake?.body), 'kill', 'the snake first, and then a reason', snake);
  demand(typeof reason === 'string', 'kill', 'a reason in quotes after the snake', reason);
  snake.alive = false;
  snake.crash ??= { reason, at: snake.body[0] };
}

/** In `onDeath`: brings the snake back, at its starting length and at a safe start. */
export function restart(snake: Snake): void {
  demandSnake('restart', snake);
  snake.alive = true;
}

/** Takes every snake to the next level, once this move is finished. */
export function nextLevel(game: Game): void {
  contextOf(game, 'nextLevel');
  game.pending.nextLevel = true;
}

/** Ends the game, however many lives are left. The page shows the reason. */
export function endGame(game: Game, reason = 'The game is over.'): void {
  contextOf(game, 'endGame');
  demand(typeof reason === 'string', 'endGame', 'a reason in quotes after the game', reason);
  game.pending.end = reason;
}
