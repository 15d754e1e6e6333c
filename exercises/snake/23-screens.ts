// Step 23: write the splash screen, the game-over screen and the help screen.
// Example: { title: 'Game over', lines: ['The snake hit a wall.', 'Score: 12'] }.
//
// Check it:  npm test -- step23
// Play it:   http://localhost:5173/?step=23

import { todo } from '#snake';
import type { Game, Screen } from '#snake';

/** Shown before the first key. */
export function splashScreen(game: Game): Screen {
  // TODO: give it a title, and say that the arrow keys steer. With two snakes, mention WASD too.
  todo();
}

/** The end of a game with one snake. game.status is 'won' or 'lost'. */
function soloResult(game: Game): Screen {
  // TODO: use different titles for a win and a loss. Show game.reason and the snake's score.
  todo();
}

/** The end of a game with two snakes. game.winner is 1 or 2, or undefined after a draw. */
function duelResult(game: Game): Screen {
  // TODO: the title says who won, or that nobody did. Show game.reason and both scores.
  todo();
}

/** Shown when the game is over. This one is already written. */
export function gameOverScreen(game: Game): Screen {
  if (game.snakes.length > 1) return duelResult(game);
  return soloResult(game);
}

/** Gets one sentence for each rule that is now in force. */
export function helpScreen(rules: string[]): Screen {
  // TODO: give it a title, and a line for each rule.
  todo();
}
