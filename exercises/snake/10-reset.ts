// Step 10: add a Reset button that starts a new game.
// Example: the score is 12. The player presses Reset. Now the snake is new, and the score is 0.
//
// Check it:  npm test -- step10
// Play it:   http://localhost:5173/?step=10

import { freshGame, todo } from '#snake';
import type { Button, Game } from '#snake';

/** Gets a list of the other buttons. Returns a list of all the buttons to show. */
export function buttons(list: Button[]): Button[] {
  // TODO: add a button with the label 'Reset' and the corner 'top-right'. Return the list.
  todo();
}

/** Runs when the player presses any button. Returns the game to play next. */
export function afterButton(game: Game, label: string): Game {
  // TODO: if label is 'Reset', return a new game. If not, return game.
  todo();
}
