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
