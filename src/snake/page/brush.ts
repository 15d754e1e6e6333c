import { blankCanvas, type Pen } from './sprites.ts';
import { isSame, isSolid, type Stroke } from './strokes.ts';

const FULL_TURN = Math.PI * 2;
/** A row of dots is copied from a picture of a longer one. */
const ROWS = { fewestDots: 3, mostDots: 32, longestPx: 4096, mostKept: 16 };

function fillDisc(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_TURN);
  pen.fill();
}

/** True if the stroke before has covered where this one begins. */
function isJoined(before: Stroke | undefined, after: Stroke | undefined): boolean {
  if (!before || !after || before.dots || after.dots) return false;
  return (
    before.color === after.color &&
    before.endRadius === after.radius &&
    isSame(before.to, after.from)
  );
}

/** Paints strokes, at one size of cell in pixels. */
export class Brush {
  private readonly pen: Pen;
  private readonly cell: number;
  private readonly rows = new Map<string, HTMLCanvasElement>();

  constructor(pen: Pen, cell: number) {
    this.pen = pen;
    this.cell = cell;
  }

  /** With a `shadow` colour, all are painted in that. */
  paint(strokes: Stroke[], shadow?: string): void {
    let color: string | undefined;
    let isBare = false;
    for (const [at, stroke] of strokes.entries()) {
      if (color !== (shadow ?? stroke.color)) this.pen.fillStyle = color = shadow ?? stroke.color;
      // Between two others that have round ends, it needs none of its own.
      isBare = !isBare && isJoined(strokes[at - 1], stroke) && isJoined(stroke, strokes[at + 1]);
      if (stroke.dots) this.paintDots(stroke, stroke.dots, color);
      else this.paintStroke(stroke, isBare && isSolid(color));
    }
  }

  private px(place: number): number {
    return (place + 0.5) * this.cell;
  }

  private paintStroke({ from, to, radius, endRadius }: Stroke, isBare: boolean): void {
    const { pen, cell } = this;
    const [x, y, endX, endY] = [this.px(from.x), this.px(from.y), this.px(to.x), this.px(to.y)];
    const [size, endSize] = [radius * cell, endRadius * cell];
    if (x === endX && y === endY) return fillDisc(pen, x, y, Math.max(size, endSize));
    if (size === endSize && (x === endX || y === endY)) {
      const [outX, outY] = isBare ? (y === endY ? [0, size] : [size, 0]) : [size, size];
      const [left, top] = [Math.min(x, endX) - outX, Math.min(y, endY) - outY];
      const [width, height] = [Math.abs(endX - x) + outX * 2, Math.abs(endY - y) + outY * 2];
      if (isBare) return pen.fillRect(left, top, width, height);
      pen.beginPath();
      pen.roundRect(left, top, width, height, size);
      return pen.fill();
    }
    const way = Math.atan2(endY - y, endX - x);
    const spread = Math.acos((size - endSize) / Math.hypot(endX - x, endY - y));
    pen.beginPath();
    pen.arc(x, y, size, way + spread, way - spread);
    pen.arc(endX, endY, endSize, way - spread, way + spread);
    pen.fill();
  }

  private paintDots({ from, to, radius }: Stroke, dots: number, color: string): void {
    const { pen, cell } = this;
    const isUpright = from.x === to.x;
    const [x, y] = [this.px(Math.min(from.x, to.x)), this.px(Math.min(from.y, to.y))];
    const gap = Math.round((Math.abs(to.x - from.x + to.y - from.y) * cell) / (dots - 1));
    const [stepX, stepY] = isUpright ? [0, gap] : [gap, 0];
    const half = Math.ceil(radius * cell);
    const name = `${color} ${radius} ${stepX} ${stepY}`;
    const isCopied =
      dots >= ROWS.fewestDots &&
      dots <= ROWS.mostDots &&
      gap >= half * 2 &&
      gap * ROWS.mostDots <= ROWS.longestPx &&
      (this.rows.has(name) || this.rows.size < ROWS.mostKept);
    const fillRow = (on: Pen, left: number, top: number, count: number): void => {
      for (let at = 0; at < count; at++)
        fillDisc(on, left + stepX * at, top + stepY * at, radius * cell);
    };
    if (!isCopied) return fillRow(pen, x, y, dots);

    const sizeOf = (count: number): [number, number] => [
      stepX * (count - 1) + half * 2,
      stepY * (count - 1) + half * 2,
    ];
    if (!this.rows.has(name)) {
      const row = Object.assign(blankCanvas(...sizeOf(ROWS.mostDots)), { fillStyle: color });
      fillRow(row, half, half, ROWS.mostDots);
      this.rows.set(name, row.canvas);
    }
    const [left, top, size] = [Math.round(x) - half, Math.round(y) - half, sizeOf(dots)];
    pen.drawImage(this.rows.get(name) as HTMLCanvasElement, 0, 0, ...size, left, top, ...size);
  }
}
