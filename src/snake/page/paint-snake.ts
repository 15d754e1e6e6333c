import { step } from '../cells.ts';
import type { Shape } from '../page-hooks.ts';
import type { Figure } from '../play/scene.ts';
import type { Pen } from './sprites.ts';

const FULL_TURN = Math.PI * 2;

type Line = Extract<Shape, { kind: 'line' }>;

/** True if one line carries straight on from the end of another. */
function carriesOn(before: Line, { from, to }: Line): boolean {
  const [across, down] = [from.x - before.from.x, from.y - before.from.y];
  const [onAcross, onDown] = [to.x - from.x, to.y - from.y];
  const isJoined = before.to.x === from.x && before.to.y === from.y;
  return isJoined && across * onDown === down * onAcross && across * onAcross + down * onDown >= 0;
}

/** The same picture in fewer shapes: a straight run of like lines is one line. */
export function joinLines(shapes: Shape[]): Shape[] {
  const joined: Shape[] = [];
  for (const shape of shapes) {
    const last = joined.at(-1);
    const canJoin =
      shape.kind === 'line' &&
      last?.kind === 'line' &&
      shape.width === last.width &&
      shape.color === last.color &&
      carriesOn(last, shape);
    if (canJoin) joined[joined.length - 1] = { ...last, to: shape.to };
    else joined.push(shape);
  }
  return joined;
}

/** With a `shadow` colour, all are painted in that. */
export function paintShapes(pen: Pen, shapes: Shape[], cell: number, shadow?: string): void {
  const px = (place: number): number => (place + 0.5) * cell;
  pen.lineCap = 'round';
  let color: string | undefined;
  for (const shape of shapes) {
    const width = shape.kind === 'line' ? shape.width : shape.radius * 2;
    if (width <= 0) continue;
    if (color !== (shadow ?? shape.color)) {
      color = pen.fillStyle = pen.strokeStyle = shadow ?? shape.color;
    }
    const [from, to] = shape.kind === 'line' ? [shape.from, shape.to] : [shape.at, shape.at];
    pen.beginPath();
    // Some browsers draw nothing for a line with no length, where a dot is wanted.
    if (from.x === to.x && from.y === to.y) {
      pen.arc(px(to.x), px(to.y), (width / 2) * cell, 0, FULL_TURN);
      pen.fill();
    } else {
      pen.lineWidth = width * cell;
      pen.moveTo(px(from.x), px(from.y));
      pen.lineTo(px(to.x), px(to.y));
      pen.stroke();
    }
  }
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
