import { step } from '../../snake/cells.ts';
import type { Shape } from '../../snake/page-hooks.ts';
import type { Figure } from './scene.ts';
import type { Pen } from './sprites.ts';

const FULL_TURN = Math.PI * 2;

/** Neighbouring lines that look alike share one stroke, which keeps a long snake cheap. */
export function paintShapes(pen: Pen, shapes: Shape[], cell: number, color?: string): void {
  const px = (place: number): number => (place + 0.5) * cell;
  pen.lineCap = pen.lineJoin = 'round';
  let open: Extract<Shape, { kind: 'line' }> | undefined;
  for (const shape of shapes) {
    const isAlike =
      shape.kind === 'line' && shape.width === open?.width && shape.color === open.color;
    if (open && !isAlike) {
      pen.stroke();
      open = undefined;
    }
    if (shape.kind === 'circle') {
      pen.beginPath();
      pen.arc(px(shape.at.x), px(shape.at.y), shape.radius * cell, 0, FULL_TURN);
      pen.fillStyle = color ?? shape.color;
      pen.fill();
    } else if (shape.width > 0) {
      const { from, to } = shape;
      if (!open) {
        pen.beginPath();
        pen.strokeStyle = color ?? shape.color;
        pen.lineWidth = shape.width * cell;
      }
      if (open?.to.x !== from.x || open.to.y !== from.y) pen.moveTo(px(from.x), px(from.y));
      // Some browsers draw nothing for a line with no length, where a dot is wanted.
      pen.lineTo(px(to.x) + 0.01, px(to.y));
      open = shape;
    }
  }
  if (open) pen.stroke();
}

/** The plain snake. Each square has an edge, so that any colour shows on any ground. */
export function paintSquares(pen: Pen, { snake, colors }: Figure, cell: number): void {
  const gap = Math.floor(cell / 16);
  const edge = cell < 8 ? 0 : Math.max(1, Math.round(cell / 16));
  const side = cell - gap * 2;
  for (let index = snake.body.length - 1; index >= 0; index--) {
    const [left, top] = [snake.body[index].x * cell + gap, snake.body[index].y * cell + gap];
    pen.fillStyle = colors[index];
    pen.fillRect(left, top, side, side);
    if (edge === 0) continue;
    pen.strokeStyle = '#00000038';
    pen.lineWidth = edge;
    pen.lineJoin = 'miter';
    pen.strokeRect(left + edge / 2, top + edge / 2, side - edge, side - edge);
  }
}

/** A star where a dead snake struck. */
export function paintCrash(pen: Pen, { snake }: Figure, cell: number): void {
  const [head] = snake.body;
  if (snake.alive || !head) return;
  const way = step({ x: 0, y: 0 }, snake.direction);
  const ahead = { x: head.x + way.x * 0.55, y: head.y + way.y * 0.55 };
  pen.beginPath();
  for (let point = 0; point < 16; point++) {
    const [angle, reach] = [(point * FULL_TURN) / 16, point % 2 ? 0.19 : 0.4];
    const [x, y] = [ahead.x + Math.cos(angle) * reach, ahead.y + Math.sin(angle) * reach];
    pen.lineTo((x + 0.5) * cell, (y + 0.5) * cell);
  }
  pen.closePath();
  Object.assign(pen, { fillStyle: '#ffd93b', strokeStyle: '#c2410c', lineWidth: cell / 14 });
  pen.fill();
  pen.stroke();
}
