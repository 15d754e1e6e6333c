import { step } from '../cells.ts';
import type { Figure } from '../play/scene.ts';
import type { Pen } from './sprites.ts';

const FULL_TURN = Math.PI * 2;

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
