// A hook's circles and lines, as the same picture in far fewer strokes. With no GPU, each call to
// a canvas costs more than its pixels do.
import { colord } from 'colord';
import type { Point, Shape } from '../page-hooks.ts';

/** What a disc covers on its way from one place to another, as its radius changes evenly. In cells. */
export interface Stroke {
  from: Point;
  to: Point;
  radius: number;
  endRadius: number;
  color: string;
  /** If set, it is only this many discs, at even gaps along a row or a column. */
  dots?: number;
}

/** How far an edge may stray from where the shapes put it, in cells. */
const SLACK = 0.02;

const solids = new Map<string, boolean>();

/** Only a colour that hides what is under it can be laid on in overlapping parts. */
export function isSolid(color: string): boolean {
  if (solids.size > 1000) solids.clear();
  if (!solids.has(color)) solids.set(color, colord(color).alpha() === 1);
  return solids.get(color) as boolean;
}

export const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** True if going on to `next` keeps to the stroke's straight line. */
function leadsTo({ from, to }: Stroke, next: Point): boolean {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const isStraight = across * (next.y - to.y) === down * (next.x - to.x);
  return isStraight && across * (next.x - to.x) + down * (next.y - to.y) >= 0;
}

/** True if a circle so overlaps the stroke's end that the two have one smooth edge. */
function flowsInto(stroke: Stroke, at: Point, radius: number): boolean {
  const { from, to, endRadius } = stroke;
  const gap = Math.sqrt((at.x - to.x) ** 2 + (at.y - to.y) ** 2);
  if (gap * gap > 8 * SLACK * radius || Math.abs(radius - endRadius) > gap / 4) return false;
  const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  const evenly = stroke.radius + ((radius - stroke.radius) * length) / (length + gap || 1);
  // A bend in the edge is furthest from straight in the middle, and is seen here only at the end.
  return Math.abs(evenly - endRadius) * (length + gap) <= 4 * SLACK * gap && leadsTo(stroke, at);
}

/** True if a circle is the next of a row of like ones, a whole number of cells apart. */
function isNextDot({ from, to, radius, dots }: Stroke, at: Point, size: number): boolean {
  if (size !== radius || (!dots && !isSame(from, to))) return false;
  const [across, down] = [at.x - to.x, at.y - to.y];
  const gap = Math.abs(across + down);
  if ((across !== 0 && down !== 0) || gap <= 2 * radius) return false;
  if (!dots) return Math.abs(gap - Math.round(gap)) < 1e-6;
  const stray = (step: number, whole: number): number => Math.abs(step * (dots - 1) - whole);
  return stray(across, to.x - from.x) + stray(down, to.y - from.y) < 1e-6;
}

function carriesOn(last: Stroke, shape: Shape): boolean {
  if (last.dots || !isSolid(last.color)) return false;
  if (shape.kind === 'circle') return flowsInto(last, shape.at, shape.radius);
  const isLike = last.radius === shape.width / 2 && last.endRadius === last.radius;
  return isLike && isSame(last.to, shape.from) && leadsTo(last, shape.to);
}

export function strokesOf(shapes: Shape[]): Stroke[] {
  const strokes: Stroke[] = [];
  let last: Stroke | undefined;
  for (const shape of shapes) {
    const { color } = shape;
    const isLine = shape.kind === 'line';
    const radius = isLine ? shape.width / 2 : shape.radius;
    const to = isLine ? shape.to : shape.at;
    if (radius <= 0) continue;
    if (last?.color === color && carriesOn(last, shape)) {
      last.to = to;
      last.endRadius = radius;
    } else if (last?.color === color && !isLine && isNextDot(last, to, radius)) {
      last.to = to;
      last.dots = (last.dots ?? 1) + 1;
    } else {
      const from = isLine ? shape.from : to;
      strokes.push((last = { from, to, radius, endRadius: radius, color, dots: undefined }));
    }
  }
  return strokes;
}
