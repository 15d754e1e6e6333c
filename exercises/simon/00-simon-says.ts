// Simon 0: play Simon Says, and meet the model and the view.
// Example: change the words below, and watch them change under the board.
//
// Check it:  npm test -- simon0
// Play it:   http://localhost:5173/?step=simon0

import type { Game } from '#simon';

/** VIEW. The words under the board before Start. This one is already written. */
export function greeting(game: Game): string {
  return `Press Start, watch Simon, and repeat. ${game.goal} signals win.`;
}
