// Step 21: end the game when a 60-second clock runs out.
// Example: after 17.5 seconds the clock shows 43; at 0 the game is over.
//
// Check it:  npm test -- step21
// Play it:   http://localhost:5173/?step=21

import { endGame } from '#snake';
import type { Game, Gauge } from '#snake';

/** Runs at the start of the game, and again after each door. */
export function onLevelStart(game: Game): void {
  // >>> set game.memory.endsAt to the game time 60 seconds from now.
  game.memory.endsAt = game.timeMs + 60000;
  // <<<
}

/** Runs at the end of every tick. */
export function afterTick(game: Game): void {
  // >>> end the game once its time has reached endsAt.
  if (game.timeMs >= game.memory.endsAt) {
    endGame(game, 'Time is up.');
  }
  // <<<
}

/** Gets the figures that other steps show beside the score. Return all the figures to show. */
export function gauges(list: Gauge[], game: Game): Gauge[] {
  // >>> add one with the label 'Time', whose value is the seconds left, as text.
  // > Round up, never go below 0, and return the list.
  const seconds = Math.ceil((game.memory.endsAt - game.timeMs) / 1000);
  list.push({ label: 'Time', value: String(Math.max(0, seconds)) });
  return list;
  // <<<
}
