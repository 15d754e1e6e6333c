// Step 10: add a Reset button that starts the game afresh.
// Example: the score is 12; a click on Reset brings back a new snake and a score of 0.
//
// Check it:  npm test -- step10
// Play it:   http://localhost:5173/?step=10

import { freshGame, todo } from '#snake';
import type { Button, Game } from '#snake';

/** Gets the buttons that other steps have added. Return all the buttons to show. */
export function buttons(list: Button[]): Button[] {
  // TODO: add a button with the label 'Reset' in the 'top-right' corner, and return the list.
  todo();
}

/** Runs when any button is clicked. Return the game to go on with. */
export function afterButton(game: Game, label: string): Game {
  // TODO: for your button, return a fresh game. For any other, return the game as it is.
  todo();
}
