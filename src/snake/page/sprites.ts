import type { ItemKind, Layer } from '../feature.ts';
import type { Placed } from '../play/scene.ts';

export type Pen = CanvasRenderingContext2D;

/** Neighbouring layers that move together, drawn once at the size that they are shown. */
interface Sheet {
  image: HTMLCanvasElement;
  motion: Layer['motion'];
}

export function blankCanvas(width: number, height: number, alpha = true): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { alpha }) as Pen;
}

/** Fonts place an emoji differently, so it is centred by its ink. */
function write(pen: Pen, text: string, fillStyle = '#1f2937'): void {
  Object.assign(pen, { font: '700 80px system-ui, sans-serif', textAlign: 'center', fillStyle });
  const ink = pen.measureText(text);
  pen.fillText(
    text,
    50,
    50 + (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2,
    100,
  );
}

function sheetsOf({ look }: ItemKind, side: number): Sheet[] {
  const sheets: Sheet[] = [];
  let pen!: Pen;
  for (const [index, { path, text, fill, stroke, width = 4, motion }] of look.entries()) {
    if (index === 0 || motion !== look[index - 1].motion) {
      pen = blankCanvas(side, side);
      pen.scale(side / 100, side / 100);
      pen.lineCap = pen.lineJoin = 'round';
      sheets.push({ image: pen.canvas, motion });
    }
    const outline = new Path2D(path);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
    if (fill) pen.fill(outline);
    if (stroke) pen.stroke(outline);
    if (text) write(pen, text, fill);
  }
  return sheets;
}

function move(pen: Pen, motion: Layer['motion'], ms: number): void {
  if (motion === 'spin') pen.rotate(ms / 380);
  if (motion === 'sway') pen.rotate(Math.sin(ms / 260) * 0.22);
  if (motion === 'flap') pen.scale(0.78 + Math.sin(ms / 65) * 0.22, 1);
  if (motion === 'pulse') {
    const size = 1 + Math.sin(ms / 210) * 0.07;
    pen.scale(size, size);
  }
}

/** The items' pictures at one size of cell, in pixels. */
export class Sprites {
  private readonly cell: number;
  private readonly sheets = new Map<ItemKind, Sheet[]>();

  constructor(cell: number) {
    this.cell = cell;
  }

  draw(pen: Pen, kind: ItemKind, { at, angle, scale }: Placed, clockMs?: number): void {
    const { cell } = this;
    const margin = Math.round((cell * ((kind.size ?? 1) - 1)) / 2);
    const side = Math.max(1, cell + margin * 2);
    const sheets = this.sheets.get(kind) ?? sheetsOf(kind, side);
    this.sheets.set(kind, sheets);
    for (const { image, motion } of sheets) {
      pen.save();
      pen.translate((at.x + 0.5) * cell, (at.y + 0.5) * cell);
      pen.rotate(angle);
      pen.scale(scale, scale);
      if (clockMs !== undefined) move(pen, motion, clockMs);
      pen.drawImage(image, -side / 2, -side / 2);
      pen.restore();
    }
  }
}
