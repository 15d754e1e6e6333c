import { someText, trueOrFalse, type HookSpec, type Returns } from '../rules/hooks.ts';
import { isColor } from './colors.ts';
import { isGame } from './context.ts';
import type { Cell, Game, GameEvent, Snake } from './state.ts';

export interface Button {
  label: string;
  /** The corner of the board that it sits above. */
  corner: 'top-left' | 'top-right';
}

/** A figure shown beside the score. */
export interface Gauge {
  label: string;
  value: string;
}

export interface Score {
  name: string;
  points: number;
  /** When it was scored, in milliseconds since 1970. */
  when: number;
}

export interface Screen {
  title: string;
  lines: string[];
}

export interface Note {
  hz: number;
  ms: number;
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth';
}

/** A place on the board, counted in cells. (2, 5) is the middle of that cell; fractions work. */
export type Point = Cell;

/** Sizes are in cells. */
export type Shape =
  | { kind: 'circle'; at: Point; radius: number; color: string }
  | { kind: 'line'; from: Point; to: Point; width: number; color: string };

/** One picture between two ticks. */
export interface Frame {
  /** From 0, just after a tick, to 1, just before the next. */
  progress: number;
  /** The player has asked their computer for less animation. */
  reducedMotion: boolean;
}

/** Hooks that the page calls. They return plain data; the page does the DOM, audio and storage. */
export interface PageHooks {
  greeting(): string;
  segmentColor(index: number, bodyColor: string): string;
  gauges(gauges: Gauge[], game: Game): Gauge[];
  buttons(buttons: Button[]): Button[];
  afterButton(game: Game, label: string): Game;
  bestScores(scores: Score[]): Score[];
  isHighScore(best: Score[], points: number): boolean;
  splashScreen(game: Game): Screen | undefined;
  gameOverScreen(game: Game): Screen | undefined;
  helpScreen(rules: string[]): Screen | undefined;
  notesFor(event: GameEvent): Note[];
  shouldPlay(muted: boolean, hasInteracted: boolean): boolean;
  snakeShapes(game: Game, snake: Snake, colors: string[], frame: Frame): Shape[] | undefined;
  burstShapes(at: Cell, frame: Frame): Shape[];
}

const isText = (value: unknown): boolean => typeof value === 'string';
const isSize = (value: number): boolean => Number.isFinite(value) && value >= 0;
const isPoint = (point?: Point): boolean => Number.isFinite(point?.x) && Number.isFinite(point?.y);

function listOf<T>(wanted: string, holds: (entry: T) => boolean): Returns {
  return {
    wanted: `a list of ${wanted}`,
    holds: (list) => Array.isArray(list) && Array.from(list).every((it) => it && holds(it as T)),
  };
}

const aScreen: Returns = {
  wanted: "a screen, such as { title: 'Snake', lines: ['Have fun'] }",
  holds(result) {
    const screen = result as Screen | undefined;
    return isText(screen?.title) && Array.isArray(screen?.lines) && screen.lines.every(isText);
  },
};

const someShapes = listOf<Shape>(
  'circles and lines, each with a place, a size and a colour',
  (it) =>
    it.kind === 'circle'
      ? isPoint(it.at) && isSize(it.radius) && isColor(it.color)
      : it.kind === 'line' &&
        isPoint(it.from) &&
        isPoint(it.to) &&
        isSize(it.width) &&
        isColor(it.color),
);

const WAVES = [undefined, 'sine', 'triangle', 'square', 'sawtooth'];

export const pageHookSpecs: Record<keyof PageHooks, HookSpec> = {
  greeting: { kind: 'decision', returns: someText, fallback: () => '' },
  segmentColor: {
    kind: 'decision',
    returns: { wanted: "a colour, such as 'gold' or '#ffd700'", holds: isColor },
    fallback: (_index: number, bodyColor: string) => bodyColor,
  },
  gauges: {
    kind: 'filter',
    returns: listOf<Gauge>(
      "gauges, such as [{ label: 'Time', value: '42' }], where both are text",
      (gauge) => isText(gauge.label) && isText(gauge.value),
    ),
  },
  buttons: {
    kind: 'filter',
    returns: listOf<Button>(
      "buttons, such as [{ label: 'Jump', corner: 'top-left' }]",
      (button) => isText(button.label) && ['top-left', 'top-right'].includes(button.corner),
    ),
  },
  afterButton: {
    kind: 'filter',
    returns: {
      wanted: 'a game: the one that it was given, or one from freshGame',
      holds: isGame,
    },
  },
  bestScores: {
    kind: 'decision',
    returns: listOf<Score>('scores', (score) => isText(score.name) && isSize(score.points)),
    fallback: () => [],
  },
  isHighScore: { kind: 'decision', returns: trueOrFalse, fallback: () => false },
  splashScreen: { kind: 'decision', returns: aScreen, fallback: () => undefined },
  gameOverScreen: { kind: 'decision', returns: aScreen, fallback: () => undefined },
  helpScreen: { kind: 'decision', returns: aScreen, fallback: () => undefined },
  notesFor: {
    kind: 'decision',
    returns: listOf<Note>(
      'notes, such as [{ hz: 440, ms: 100 }], with no number below 0',
      (note) => isSize(note.hz) && isSize(note.ms) && WAVES.includes(note.wave),
    ),
    fallback: () => [],
  },
  shouldPlay: { kind: 'decision', returns: trueOrFalse, fallback: () => false },
  snakeShapes: { kind: 'decision', returns: someShapes, fallback: () => undefined },
  burstShapes: { kind: 'decision', returns: someShapes, fallback: () => [] },
};
