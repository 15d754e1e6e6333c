// Step 23: write the splash screen, the game-over screen and the help screen.
// Example: { title: 'Game over', lines: ['The snake hit a wall.', 'Score: 12'] }.
//
// Check it:  npm test -- step23
// Play it:   http://localhost:5173/?step=23

import type { Game, Screen } from '#snake';

/** Shown before the first key. */
export function splashScreen(game: Game): Screen {
  // >>> give it a title, and say that the arrow keys steer. With two snakes, mention WASD too.
  const lines = ['Steer with the arrow keys, or swipe.'];
  if (game.snakes.length > 1) {
    lines.push('Player 2 steers with WASD.');
  }
  return { title: 'Snake', lines: lines };
  // <<<
}

/** Shown when game.status is 'won' or 'lost'. */
export function gameOverScreen(game: Game): Screen {
  // >>> use different titles for a win and a loss. Show game.reason and every snake's score.
  // > With two snakes, the title of a win names game.winner.
  const isDuel = game.snakes.length > 1;
  const lines = [game.reason];
  for (const snake of game.snakes) {
    lines.push(isDuel ? `Player ${snake.player}: ${snake.score}` : `Score: ${snake.score}`);
  }
  if (game.status === 'won') {
    return { title: isDuel ? `Player ${game.winner} wins!` : 'You win!', lines: lines };
  }
  return { title: isDuel ? 'A draw' : 'Game over', lines: lines };
  // <<<
}

/** Gets one sentence for each rule that is now in force. */
export function helpScreen(rules: string[]): Screen {
  // >>> give it a title, and a line for each rule.
  return { title: 'How to play', lines: rules };
  // <<<
}
