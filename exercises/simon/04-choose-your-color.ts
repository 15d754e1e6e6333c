// Simon 4: a third game, for 2 to 4 players with a pad each. The last color left wins.
// Example: red is due, but yellow presses. Yellow is out, and the rest start a new sequence.
//
// Check it:  npm test -- simon4
// Play it:   http://localhost:5173/?step=simon4   (choose Choose Your Color in the hub)

import { COLORS, todo } from '#simon';
import type { Color, Game, Next } from '#simon';

/** MODEL. Return the pads in play at the start. They become game.colors. */
export function playerColors(players: number): Color[] {
  // TODO: return a new list with one color for each player, from the front of COLORS.
  todo();
}

/** MODEL. The press was right, and game.position now counts it. Return 'player' or 'simon'. */
export function afterRightPress(game: Game): Next {
  // TODO: the players go on until the whole sequence is repeated. Then it is Simon's turn.
  todo();
}

/** MODEL. `pressed` is a wrong pad, or undefined if a player was late. Return 'simon' or 'won'. */
export function afterMistake(game: Game, pressed: Color | undefined): Next {
  // TODO: take the color at fault out of game.colors. If only one is left, the game is won.
  // Otherwise empty game.sequence, so that Simon starts a new one.
  todo();
}
