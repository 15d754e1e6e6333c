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

/** Shown when game.status is 'won' or 'lost'. */
export function gameOverScreen(game: Game): Screen {
  // TODO: use different titles for a win and a loss. Show game.reason and every snake's score.
  // With two snakes, the title of a win names game.winner.
  todo();
}

/** Gets one sentence for each rule that is now in force. */
export function helpScreen(rules: string[]): Screen {
  // TODO: give it a title, and a line for each rule.
  todo();
}
