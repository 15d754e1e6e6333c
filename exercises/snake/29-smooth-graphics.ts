// Step 29: draw a rounded snake with eyes, which glides from cell to cell.
// Example: halfway through a move from (4, 2) to (5, 2), the head is drawn at (4.5, 2).
//
// Check it:  npm test -- step29
// Play it:   http://localhost:5173/?step=29

import { glidesOf, todo } from '#snake';
import type { Cell, Frame, Game, Glide, Point, Shape, Snake } from '#snake';

function along(glide: Glide, progress: number): Point {
  // TODO: return the point that far along the glide.
  todo();
}

export function snakeShapes(game: Game, snake: Snake, colors: string[], frame: Frame): Shape[] {
  // TODO: return a line for each glide.
  todo();
}

export function burstShapes(at: Cell, frame: Frame): Shape[] {
  // TODO: return a burst.
  todo();
}
