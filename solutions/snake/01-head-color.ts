// Step 1: give the snake's head a different colour from its body.
// Example: segment 0 is 'gold'. Segments 1 and 2 have the body's colour.
//
// Check it:  npm test -- step1
// Play it:   http://localhost:5173/?step=1

import { darker } from '#snake';

/** Returns the colour of one segment of the snake. The head has index 0. */
export function segmentColor(index: number, bodyColor: string): string {
  // >>> return a new colour for the head. Return bodyColor for the other segments.
  if (index === 0) {
    return darker(bodyColor);
  }
  return bodyColor;
  // <<<
}
