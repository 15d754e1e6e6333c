// Step 29: draw a rounded snake with eyes, which glides from cell to cell.
// Example: halfway through a move from (4, 2) to (5, 2), the head is drawn at (4.5, 2).
//
// Check it:  npm test -- step29
// Play it:   http://localhost:5173/?step=29

import { glidesOf } from '#snake';
import type { Cell, Frame, Game, Glide, Point, Shape, Snake } from '#snake';

function along(glide: Glide, progress: number): Point {
  // >>> return the point that far along the glide.
  return {
    x: glide.from.x + (glide.to.x - glide.from.x) * progress,
    y: glide.from.y + (glide.to.y - glide.from.y) * progress,
  };
  // <<<
}

export function snakeShapes(game: Game, snake: Snake, colors: string[], frame: Frame): Shape[] {
  // >>> return a line for each glide.
  const progress = frame.reducedMotion ? 1 : frame.progress;
  const segments = glidesOf(game, snake);
  const shapes: Shape[] = [];
  for (let index = segments.length - 1; index >= 0; index--) {
    for (const glide of segments[index]) {
      const from = along(glide, index === segments.length - 1 ? progress : 0);
      const to = along(glide, index === 0 ? progress : 1);
      shapes.push({ kind: 'line', from: from, to: to, width: 0.8, color: colors[index] });
    }
  }
  return shapes;
  // <<<
}

export function burstShapes(at: Cell, frame: Frame): Shape[] {
  // >>> return a burst.
  if (frame.reducedMotion) return [];
  return [{ kind: 'circle', at: at, radius: frame.progress, color: 'white' }];
  // <<<
}
