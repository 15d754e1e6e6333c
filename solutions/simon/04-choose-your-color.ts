// Simon 4: a third game, for 2 to 4 players with a pad each. The last color left wins.
// Example: red is due, but yellow presses. Yellow is out, and the rest start a new sequence.
//
// Check it:  npm test -- simon4
// Play it:   http://localhost:5173/?step=simon4   (choose Choose Your Color in the hub)

import { COLORS } from '#simon';
import type { Color, Game, Next } from '#simon';

/** MODEL. Return the pads in play at the start. They become game.colors. */
export function playerColors(players: number): Color[] {
  // >>> return a new list with one color for each player, from the front of COLORS.
  return COLORS.slice(0, players);
  // <<<
}

/** MODEL. The press was right, and game.position now counts it. Return 'player' or 'simon'. */
export function afterRightPress(game: Game): Next {
  // >>> the players go on until the whole sequence is repeated. Then it is Simon's turn.
  if (game.position < game.sequence.length) {
    return 'player';
  }
  return 'simon';
  // <<<
}

/** MODEL. `pressed` is a wrong pad, or undefined if a player was late. Return 'simon' or 'won'. */
export function afterMistake(game: Game, pressed: Color | undefined): Next {
  // >>> take the color at fault out of game.colors. If only one is left, the game is won.
  // > Otherwise empty game.sequence, so that Simon starts a new one.
  let out = game.sequence[game.position];
  if (pressed !== undefined) {
    out = pressed;
  }
  game.colors = game.colors.filter((color) => color !== out);
  if (game.colors.length === 1) {
    return 'won';
  }
  game.sequence = [];
  return 'simon';
  // <<<
}
