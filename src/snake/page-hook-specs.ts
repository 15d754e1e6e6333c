import { someText, trueOrFalse, type HookSpec, type Returns } from '../rules/hooks.ts';
import { colorWanted, isColor } from './colors.ts';
import { isGame } from './context.ts';
import type { Button, Gauge, Note, PageHooks, Point, Score, Screen, Shape } from './page-hooks.ts';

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
    returns: { wanted: colorWanted, holds: isColor },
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
