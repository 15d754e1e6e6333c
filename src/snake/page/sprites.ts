import type { ItemKind, Layer } from '../feature.ts';
import type { Placed } from '../play/scene.ts';

export type Pen = CanvasRenderingContext2D;

/** Neighbouring layers that move together, and the pictures of them that have been needed so far. */
interface Sheet {
  layers: Layer[];
  poses: Map<number, HTMLCanvasElement>;
}

/** With no GPU, to turn or stretch a picture costs ten times as much as to copy it. So a motion has set poses. */
const MOTIONS: Record<
  string,
  { cycleMs: number; poses: number; pose(pen: Pen, turn: number): void }
> = {
  spin: { cycleMs: 2388, poses: 72, pose: (pen, turn) => pen.rotate(turn) },
  sway: { cycleMs: 1634, poses: 48, pose: (pen, turn) => pen.rotate(Math.sin(turn) * 0.22) },
  flap: {
    cycleMs: 408,
    poses: 24,
    pose: (pen, turn) => pen.scale(0.78 + Math.sin(turn) * 0.22, 1),
  },
  pulse: {
    cycleMs: 1319,
    poses: 40,
    pose: (pen, turn) => pen.scale(1 + Math.sin(turn) * 0.07, 1 + Math.sin(turn) * 0.07),
  },
};
const STILL = -1;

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

function sheetsOf({ look }: ItemKind): Sheet[] {
  const sheets: Sheet[] = [];
  for (const [index, layer] of look.entries()) {
    if (index === 0 || layer.motion !== look[index - 1].motion)
      sheets.push({ layers: [], poses: new Map() });
    sheets[sheets.length - 1].layers.push(layer);
  }
  return sheets;
}

/** The picture is `side` pixels wide, with a margin to move in if it moves. */
function pictureOf({ layers, poses }: Sheet, side: number, clockMs?: number): HTMLCanvasElement {
  const motion = clockMs === undefined ? undefined : MOTIONS[layers[0].motion ?? ''];
  const pose = motion
    ? Math.floor(((clockMs ?? 0) / motion.cycleMs) * motion.poses) % motion.poses
    : STILL;
  const known = poses.get(pose);
  if (known) return known;
  const whole = side + (motion ? Math.ceil(side * 0.21) * 2 : 0);
  const pen = blankCanvas(whole, whole);
  pen.translate(whole / 2, whole / 2);
  motion?.pose(pen, (pose / motion.poses) * Math.PI * 2);
  pen.scale(side / 100, side / 100);
  pen.translate(-50, -50);
  pen.lineCap = pen.lineJoin = 'round';
  for (const { path, text, fill, stroke, width = 4 } of layers) {
    const outline = new Path2D(path);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
    if (fill) pen.fill(outline);
    if (stroke) pen.stroke(outline);
    if (text) write(pen, text, fill);
  }
  poses.set(pose, pen.canvas);
  return pen.canvas;
}

/** The items' pictures at one size of cell, in pixels. */
export class Sprites {
  private readonly cell: number;
  private readonly sheets = new WeakMap<ItemKind, Sheet[]>();

  constructor(cell: number) {
    this.cell = cell;
  }

  draw(pen: Pen, kind: ItemKind, { at, angle, scale }: Placed, clockMs?: number): void {
    const { cell } = this;
    const margin = Math.round((cell * ((kind.size ?? 1) - 1)) / 2);
    const side = Math.max(1, cell + margin * 2);
    const sheets = this.sheets.get(kind) ?? sheetsOf(kind);
    this.sheets.set(kind, sheets);
    const [x, y] = [(at.x + 0.5) * cell, (at.y + 0.5) * cell];
    for (const sheet of sheets) {
      const image = pictureOf(sheet, side, clockMs);
      const half = image.width / 2;
      if (angle === 0 && scale === 1) {
        pen.drawImage(image, x - half, y - half);
        continue;
      }
      pen.save();
      pen.translate(x, y);
      pen.rotate(angle);
      pen.scale(scale, scale);
      pen.drawImage(image, -half, -half);
      pen.restore();
    }
  }
}
