// Step 5: make the snake one segment longer for each apple.
// Example: a snake has 3 segments. It eats an apple. Now it has 4.
//
// Check it:  npm test -- step5
// Play it:   http://localhost:5173/?step=5

import type { Game, Snake } from '#snake';

/** Runs after the snake eats an apple. snake.body is a list of cells. The head is first. */
export function onAppleEaten(game: Game, snake: Snake): void {
  // >>> add one more cell to the end of snake.body, in the same place as the tail.
  const tail = snake.body[snake.body.length - 1];
  snake.body.push({ x: tail.x, y: tail.y });
  // <<<
}
