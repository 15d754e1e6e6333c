// Step 18: keep quick key presses, so that each turn is made on a tick of its own.
// Example: heading right, 'up' and then 'left' within one tick make the queue ['up', 'left'].
//
// Check it:  npm test -- step18
// Play it:   http://localhost:5173/?step=18

import type { Direction, Snake } from '#snake';

/** Gets the turns still to be made, oldest first, and a new key. Return the new queue. */
export function queueTurn(turns: Direction[], wanted: Direction, snake: Snake): Direction[] {
  // >>> add wanted to the end, unless the queue holds 3 or wanted repeats the move before it.
  // > With an empty queue, the move before it is snake.direction.
  let previous = snake.direction;
  if (turns.length > 0) {
    previous = turns[turns.length - 1];
  }
  if (turns.length < 3 && wanted !== previous) {
    turns.push(wanted);
  }
  return turns;
  // <<<
}
