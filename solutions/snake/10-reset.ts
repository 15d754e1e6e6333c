// Step 10: add a Reset button that starts a new game.
// Example: the score is 12. The player presses Reset. Now the snake is new, and the score is 0.
//
// Check it:  npm test -- step10
// Play it:   http://localhost:5173/?step=10

import { freshGame } from '#snake';
import type { Button, Game } from '#snake';

/** Gets a list of the other buttons. Returns a list of all the buttons to show. */
export function buttons(list: Button[]): Button[] {
  // >>> add a button with the label 'Reset' and the corner 'top-right'. Return the list.
  list.push({ label: 'Reset', corner: 'top-right' });
  return list;
  // <<<
}

/** Runs when the player presses any button. Returns the game to play next. */
export function afterButton(game: Game, label: string): Game {
  // >>> if label is 'Reset', return a new game. If not, return game.
  if (label === 'Reset') {
    return freshGame(game);
  }
  return game;
  // <<<
}
