// Simon 3: a second game, where the player repeats the sequence and then adds a signal.
// Example: Simon shows red. You press red, and add blue. Then red, blue, and add green.
//
// Check it:  npm test -- simon3
// Play it:   http://localhost:5173/?step=simon3   (choose Player Says in the hub)

import type { Color, Game, Next } from '#simon';

/** MODEL. A pad was pressed, and game.position does not count it yet. Is it right? */
export function isRightPress(game: Game, color: Color): boolean {
  // >>> inside the sequence, only the color at game.position is right. After it, any is.
  if (game.position === game.sequence.length) {
    return true;
  }
  return color === game.sequence[game.position];
  // <<<
}

/** MODEL. The press was right, and game.position now counts it. Return 'player' or 'won'. */
export function afterRightPress(game: Game, color: Color): Next {
  // >>> if this press went past the end of the sequence, add its color and start the next
  // > round at position 0. The player wins when the sequence is game.goal signals long.
  if (game.position > game.sequence.length) {
    game.sequence.push(color);
    game.position = 0;
  }
  if (game.sequence.length >= game.goal) {
    return 'won';
  }
  return 'player';
  // <<<
}

/** VIEW. Return the words under the board in the player's turn. Change nothing. */
export function turnText(game: Game): string {
  // >>> return 'Add a signal.' when the next press will add one, or else 'Repeat the sequence.'
  if (game.position === game.sequence.length) {
    return 'Add a signal.';
  }
  return 'Repeat the sequence.';
  // <<<
}
