import { natureOf } from '../board.ts';
import { sameCell } from '../cells.ts';
import { darker, PLAYER_COLORS } from '../colors.ts';
import { ask } from '../context.ts';
import { draftOf } from '../engine.ts';
import type { Point, Shape } from '../page-hooks.ts';
import type { Cell, Game, GameEvent, Item, Snake } from '../state.ts';
import type { Ticker } from './ticker.ts';

const BURST_MS = 520;
const GAIN_MS = 800;
const POP_MS = 280;
const SHAKE_MS = 360;
const DAWN_MS = 500;
/** How quickly a flier's picture catches up with its cell, and turns. */
const FLIGHT_LAG_MS = 130;

export interface Figure {
  snake: Snake;
  colors: string[];
  /** Without these, the snake is drawn in squares. */
  shapes?: Shape[];
}

export interface Placed {
  item: Item;
  at: Point;
  /** Clockwise, in radians. */
  angle: number;
  scale: number;
}

/** One picture, as plain data. Every hook has been asked already, so painting it cannot fail. */
export interface Scene {
  game: Game;
  figures: Figure[];
  items: Placed[];
  bursts: Shape[];
  /** Points just scored, floating up from where they were won. */
  gains: { at: Point; points: number; progress: number }[];
  /** Drives wings and whirls. Without it, nothing moves between two ticks. */
  clockMs?: number;
  /** These fade from 1 to 0, after a crash and on a new level. */
  shake: number;
  dawn: number;
}

const colorOf = (snake: Snake): string => PLAYER_COLORS[snake.player - 1] ?? PLAYER_COLORS[0];

/** A game as it stands, with no hook asked. */
export function stillScene(game: Game): Scene {
  return {
    game,
    figures: game.snakes.map((snake) => ({ snake, colors: snake.body.map(() => colorOf(snake)) })),
    items: game.items.map((item) => ({ item, at: item.at, angle: 0, scale: 1 })),
    bursts: [],
    gains: [],
    shake: 0,
    dawn: 0,
  };
}

/** For a test's board, where the head must be told from the body with any flags. */
export function withHeadsMarked(scene: Scene): Scene {
  const figures = scene.figures.map((figure) => {
    const [head, ...rest] = figure.colors;
    return head && head === rest[0]
      ? { ...figure, colors: [darker(darker(head)), ...rest] }
      : figure;
  });
  return { ...scene, figures };
}

/** Grows from 0 to 1, going a little too far on the way. */
function popped(progress: number): number {
  const left = Math.min(0, progress - 1);
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2;
}

/** Turns a ticking game into scenes, remembering what outlasts a tick: bursts, flights and shakes. */
export class Animator {
  private shown: Game | undefined;
  /** The copy that drawing hooks are given, so that they cannot change the game. */
  private draft!: Game;
  private colors: string[][] = [];
  private moments: { event: GameEvent; startMs: number; points: number }[] = [];
  private flights = new Map<string, { at: Point; angle: number }>();
  private clockMs = 0;

  /** While `isPaused`, everything is shown whole and on its true cell, as it may stay so for long. */
  sceneOf(ticker: Ticker, events: GameEvent[], reducedMotion: boolean, isPaused = false): Scene {
    const { game, clockMs } = ticker;
    this.remember(game, events, clockMs);
    const { draft } = this;
    const scene = stillScene(game);
    for (const [index, figure] of scene.figures.entries()) {
      const frame = { progress: ticker.progressOf(figure.snake), reducedMotion };
      const snake = draft.snakes[index];
      figure.colors = this.colors[index];
      figure.shapes = ask(draft, 'snakeShapes', draft, snake, [...figure.colors], frame);
    }
    for (const { event, startMs } of this.moments) {
      const frame = { progress: (clockMs - startMs) / BURST_MS, reducedMotion };
      if (event.type !== 'eat' || frame.progress >= 1) continue;
      scene.bursts = scene.bursts.concat(ask(draft, 'burstShapes', { ...event.at }, frame));
    }
    if (scene.figures[0].shapes && !reducedMotion) this.enliven(scene, clockMs, isPaused);
    this.clockMs = clockMs;
    return scene;
  }

  private remember(game: Game, events: GameEvent[], clockMs: number): void {
    const before = this.shown ?? game;
    const isLater = game.ticks >= before.ticks && clockMs >= this.clockMs;
    this.moments = this.moments.filter(({ startMs }) => isLater && clockMs - startMs < GAIN_MS);
    for (const event of events) {
      this.moments.push({ event, startMs: clockMs, points: gainAt(event.at, before, game) });
    }
    if (game === this.shown) return;
    const draft = draftOf(game);
    this.colors = game.snakes.map((snake) =>
      snake.body.map((_, index) => ask(draft, 'segmentColor', index, colorOf(snake))),
    );
    this.draft = draft;
    this.shown = game;
  }

  private enliven(scene: Scene, clockMs: number, isPaused: boolean): void {
    scene.clockMs = clockMs;
    for (const { event, startMs, points } of this.moments) {
      const age = clockMs - startMs;
      const { type, at, kind } = event;
      if (type === 'eat' && points > 0) scene.gains.push({ at, points, progress: age / GAIN_MS });
      if (isPaused) continue;
      if (type === 'die') scene.shake = Math.max(0, 1 - age / SHAKE_MS);
      if (type === 'level') scene.dawn = Math.max(0, 1 - age / DAWN_MS);
      if (type !== 'appear') continue;
      const placed = scene.items.find(({ item }) => item.kind === kind && sameCell(item.at, at));
      if (placed) placed.scale = popped(age / POP_MS);
    }
    this.fly(scene, isPaused ? Infinity : clockMs - this.clockMs);
  }

  private fly({ game, items }: Scene, passedMs: number): void {
    const share = passedMs < 0 ? 1 : 1 - Math.exp(-passedMs / FLIGHT_LAG_MS);
    const flights: typeof this.flights = new Map();
    for (const placed of items) {
      const { item } = placed;
      if (natureOf(game, item) !== 'flier') continue;
      const name = `${item.kind} ${item.bornAt} ${flights.size}`;
      const { at, angle } = this.flights.get(name) ?? placed;
      const [across, down] = [item.at.x - at.x, item.at.y - at.y];
      const turn = Math.hypot(across, down) > 0.05 ? Math.atan2(across, -down) - angle : 0;
      placed.at = { x: at.x + across * share, y: at.y + down * share };
      placed.angle = angle + Math.atan2(Math.sin(turn), Math.cos(turn)) * share;
      flights.set(name, placed);
    }
    this.flights = flights;
  }
}

function gainAt(cell: Cell, before: Game, game: Game): number {
  const index = game.snakes.findIndex((snake) => sameCell(snake.body[0], cell));
  return index < 0 ? 0 : game.snakes[index].score - (before.snakes[index]?.score ?? 0);
}
