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
    lines.push('On a keyboard, player 2 has WASD.');
  }
  return { title: 'Snake', lines: lines };
  // <<<
}

/** The end of a game with one snake. game.status is 'won' or 'lost'. */
function soloResult(game: Game): Screen {
  // >>> use different titles for a win and a loss. Show game.reason and the snake's score.
  const lines = [game.reason, `Score: ${game.snakes[0].score}`];
  if (game.status === 'won') return { title: 'You win!', lines: lines };
  return { title: 'Game over', lines: lines };
  // <<<
}

/** The end of a game with two snakes. game.winner is 1 or 2, or undefined after a draw. */
function duelResult(game: Game): Screen {
  // >>> the title says who won, or that nobody did. Show game.reason and both scores.
  const lines = [game.reason];
  for (const snake of game.snakes) {
    lines.push(`Player ${snake.player}: ${snake.score}`);
  }
  if (game.winner === undefined) return { title: 'A draw', lines: lines };
  return { title: `Player ${game.winner} wins!`, lines: lines };
  // <<<
}

/** Shown when the game is over. This one is already written. */
export function gameOverScreen(game: Game): Screen {
  if (game.snakes.length > 1) return duelResult(game);
  return soloResult(game);
}

/** Gets one sentence for each rule that is now in force. */
export function helpScreen(rules: string[]): Screen {
  // >>> give it a title, and a line for each rule.
  return { title: 'How to play', lines: rules };
  // <<<
}
