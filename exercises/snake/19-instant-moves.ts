// Step 19: move the snake the moment that it turns, without waiting for the tick.
// Example: heading right, 'up' moves the head up at once, and the next tick leaves it there.
//
// Check it:  npm test -- step19
// Play it:   http://localhost:5173/?step=19

import { moveNow, todo } from '#snake';
import type { Direction, Game, Snake } from '#snake';

/** Runs for each key that is allowed. snake.direction is still the way that it last moved. */
export function onKey(game: Game, snake: Snake, wanted: Direction): void {
  // TODO: if this is a real turn, set snake.memory.movedEarly to true, and then move now.
  todo();
}

/** Asked once for each snake on every tick. Return false to leave it where it is. */
export function movesThisTick(game: Game, snake: Snake): boolean {
  // TODO: a snake that moved early sits out this one tick, and no more.
  todo();
}
