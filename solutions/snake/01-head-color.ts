// Step 1: give the snake's head a different colour from its body.
// Example: segment 0 is 'gold', and segments 1 and 2 keep the body's colour.
//
// Check it:  npm test -- step1
// Play it:   http://localhost:5173/?step=1

import { darker } from '#snake';

/** The colour of one segment of the snake. The head's index is 0, the next one's is 1, and so on. */
export function segmentColor(index: number, bodyColor: string): string {
  // >>> return a colour of your choice for the head, and bodyColor for the rest.
  if (index === 0) {
    return darker(bodyColor);
  }
  return bodyColor;
  // <<<
}
