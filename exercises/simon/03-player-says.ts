// Simon 3: a second game, where the player repeats the sequence and then adds a signal.
// Example: Simon shows red. You press red, and add blue. Then red, blue, and add green.
//
// Check it:  npm test -- simon3
// Play it:   http://localhost:5173/?step=simon3   (choose Player Says in the hub)

import { todo } from '#simon';
import type { Color, Game, Next } from '#simon';

/** MODEL. A pad was pressed, and game.position does not count it yet. Is it right? */
export function isRightPress(game: Game, color: Color): boolean {
  // TODO: inside the sequence, only the color at game.position is right. After it, any is.
  todo();
}

/** MODEL. The press was right, and game.position now counts it. Return 'player' or 'won'. */
export function afterRightPress(game: Game, color: Color): Next {
  // TODO: if this press went past the end of the sequence, add its color and start the next
  // round at position 0. The player wins when the sequence is game.goal signals long.
  todo();
}

/** VIEW. Return the words under the board in the player's turn. Change nothing. */
export function turnText(game: Game): string {
  // TODO: return 'Add a signal.' when the next press will add one, or else 'Repeat the sequence.'
  todo();
}
