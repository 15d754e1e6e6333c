import type { Catalogue } from '../../course/catalogue.ts';
import type { ItemKind } from '../feature.ts';
import type { Point } from '../page-hooks.ts';
import { snakeKinds } from '../play/rules.ts';
import { stillScene, withHeadsMarked, type Placed, type Scene } from '../play/scene.ts';
import type { Game } from '../state.ts';
import { Brush } from './brush.ts';
import { groundOf, type Ground } from './grounds.ts';
import { paintCrash, paintSquares } from './paint-snake.ts';
import { blankCanvas, Sprites, type Pen } from './sprites.ts';
import { strokesOf, type Stroke } from './strokes.ts';

type Kinds = Map<string, ItemKind>;

const INK = '#1f2937';

function paintGround({ width, height }: Game, ground: Ground, cell: number): HTMLCanvasElement {
  const pen = blankCanvas(width * cell, height * cell, false);
  pen.fillStyle = ground.light;
  pen.fillRect(0, 0, width * cell, height * cell);
  pen.fillStyle = ground.dark;
  for (let y = 0; y < height; y++) {
    for (let x = (y + 1) % 2; x < width; x += 2) pen.fillRect(x * cell, y * cell, cell, cell);
  }
  return pen.canvas;
}

/** Paints scenes on a canvas, which it sizes so that every cell is a whole number of pixels. */
export class Painter {
  private readonly pen: Pen;
  private kinds: Kinds = new Map();
  private cell = 0;
  private sprites!: Sprites;
  private brush!: Brush;
  private ground: { name: string; image: HTMLCanvasElement } | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext('2d', { alpha: false }) as Pen;
  }

  /** `kinds` says how each item looks. `cell` is the side of one cell, in the screen's own pixels. */
  paint(scene: Scene, kinds: Kinds, cell: number, namesCells = false): void {
    this.kinds = kinds;
    const { pen } = this;
    const { game, figures, clockMs = 0 } = scene;
    const bodies = figures.map(({ shapes }) => shapes && strokesOf(shapes));
    const ground = groundOf(game.level);
    pen.drawImage(this.prepare(game, ground, cell), 0, 0);
    pen.save();
    const shake = scene.shake * cell * 0.16;
    pen.translate(
      Math.round(Math.sin(clockMs / 17) * shake),
      Math.round(Math.cos(clockMs / 23) * shake),
    );

    this.paintShadows(scene, bodies, ground);
    this.paintItems(scene, (kind) => !kind.covers && kind.nature !== 'flier');
    for (const [at, body] of bodies.entries()) {
      if (body) this.brush.paint(body);
      else paintSquares(pen, figures[at], cell);
    }
    this.paintItems(scene, (kind) => Boolean(kind.covers));
    this.paintItems(scene, (kind) => kind.nature === 'flier');
    for (const figure of figures) paintCrash(pen, figure, cell);
    this.brush.paint(strokesOf(scene.bursts));
    for (const { at, points, progress } of scene.gains) {
      pen.globalAlpha = Math.min(1, (1 - progress) * 3);
      this.write(`+${points}`, { x: at.x, y: at.y - 0.7 - progress }, 0.75, ground.frame);
    }
    pen.restore();

    if (scene.dawn > 0) {
      pen.fillStyle = `rgb(255 255 255 / ${scene.dawn.toFixed(3)})`;
      pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    }
    if (namesCells) this.paintCoordinates(game);
  }

  private prepare(game: Game, ground: Ground, cell: number): HTMLCanvasElement {
    if (cell !== this.cell) {
      this.sprites = new Sprites(cell);
      this.brush = new Brush(this.pen, cell);
    }
    this.cell = cell;
    const name = [game.width, game.height, ground.light, cell].join();
    if (this.ground?.name !== name) {
      this.ground = { name, image: paintGround(game, ground, cell) };
      this.pen.canvas.width = this.ground.image.width;
      this.pen.canvas.height = this.ground.image.height;
    }
    return this.ground.image;
  }

  private paintShadows(
    { items }: Scene,
    bodies: (Stroke[] | undefined)[],
    { shadow }: Ground,
  ): void {
    const { pen, cell } = this;
    pen.save();
    pen.translate(0, Math.round(cell * 0.15));
    for (const body of bodies.filter((it) => it !== undefined)) {
      // The bottom colour is the snake's outline. What lies on it adds nothing to the shadow.
      const bottom = body.filter(({ color }) => color === body[0].color);
      this.brush.paint(bottom, shadow);
    }
    pen.fillStyle = shadow;
    for (const { item, at, angle, scale } of items) {
      const nature = this.kinds.get(item.kind)?.nature;
      if (nature === 'fixture' && scale === 1) pen.fillRect(at.x * cell, at.y * cell, cell, cell);
      if (nature !== 'flier') continue;
      pen.beginPath();
      const [x, y] = [(at.x + 0.5) * cell, (at.y + 1) * cell];
      pen.ellipse(x, y, cell * 0.8, cell * 0.3, angle, 0, Math.PI * 2);
      pen.fill();
    }
    pen.restore();
  }

  private paintItems(scene: Scene, isWanted: (kind: ItemKind) => boolean): void {
    for (const placed of scene.items) {
      const kind = this.kinds.get(placed.item.kind);
      if (!kind || !isWanted(kind)) continue;
      this.sprites.draw(this.pen, kind, placed, scene.clockMs);
      if (kind.nature !== 'flier') this.paintTimeLeft(placed, scene.game);
    }
  }

  /** A ring that runs down, and the seconds beside it. */
  private paintTimeLeft({ item, at }: Placed, { timeMs, width }: Game): void {
    if (item.expiresAt === undefined) return;
    const { pen, cell } = this;
    const leftMs = item.expiresAt - timeMs;
    const top = -Math.PI / 2;
    const end = top + (Math.PI * 2 * leftMs) / (item.expiresAt - item.bornAt);
    pen.beginPath();
    pen.arc((at.x + 0.5) * cell, (at.y + 0.5) * cell, cell * 0.78, top, end);
    Object.assign(pen, { strokeStyle: '#d9730d', lineWidth: cell * 0.12, lineCap: 'round' });
    pen.stroke();
    const beside = { x: at.x + (at.x < width - 2 ? 1.25 : -1.25), y: at.y };
    this.write(String(Math.ceil(leftMs / 1000)), beside, 0.62, '#9a4a00');
  }

  private paintCoordinates({ snakes, items }: Game): void {
    const size = Math.max(0.42, (11 * devicePixelRatio) / this.cell);
    const loose = items.filter(({ kind }) => this.kinds.get(kind)?.nature !== 'fixture');
    const cells = [...loose.map(({ at }) => at), ...snakes.flatMap(({ body }) => body.slice(0, 1))];
    for (const { x, y } of cells) {
      const away = 0.5 + size * 0.7;
      this.write(`(${x}, ${y})`, { x, y: y + (y < 2 ? away : -away) }, size, INK);
    }
  }

  /** Text with a white edge, kept on the board. Its size is in cells. */
  private write(text: string, at: Point, size: number, color: string): void {
    const { pen, cell } = this;
    const px = size * cell;
    pen.font = `700 ${px}px system-ui, sans-serif`;
    Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    Object.assign(pen, { fillStyle: color, strokeStyle: 'white', lineWidth: px / 4 });
    const within = (place: number, half: number, side: number): number =>
      Math.max(half, Math.min(side - half, (place + 0.5) * cell));
    const x = within(at.x, pen.measureText(text).width / 2 + 1, pen.canvas.width);
    const y = within(at.y, px / 2, pen.canvas.height);
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  }
}

/** Paints a game that a student's code or test has had its hands on. */
export function paintStill(
  canvas: HTMLCanvasElement | null,
  catalogue: Catalogue,
  game: Game,
  cell: number,
): void {
  try {
    if (canvas)
      new Painter(canvas).paint(withHeadsMarked(stillScene(game)), snakeKinds(catalogue), cell);
  } catch {
    // It is in a state that cannot be drawn, and the words beside it say so.
  }
}
