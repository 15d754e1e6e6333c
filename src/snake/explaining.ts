// What the shared advice and values need to know about Snake.
import type { Track } from '../rules/track-type.ts';
import { DIRECTIONS, isCell } from './cells.ts';
import type { SnakeFeature } from './feature.ts';
import type { Cell, Item, Snake } from './state.ts';

const WORDS =
  `apple playing lost won top-left top-right turn eat appear teleport cut die level win lose
  circle line sine triangle square sawtooth`.split(/\s+/);

const QUESTIONS = {
  pickRandom: 'game, list',
  randomInt: 'game, min, max',
  cellsAhead: 'game, snake, count',
  freeCells: 'game',
  isFree: 'game, cell',
  itemAt: 'game, cell',
  itemsOf: 'game, kind',
  randomFreeCell: 'game',
  distance: 'a, b',
  isOnBoard: 'game, cell',
  sameCell: 'a, b',
  step: 'cell, direction',
  darker: 'color',
  freshGame: 'game',
  totalApples: 'game',
};

const ACTIONS = {
  todo: '',
  kill: 'snake, reason',
  nextLevel: 'game',
  restart: 'snake',
  addItem: 'game, kind, cell',
  moveItem: 'item, cell',
  removeItem: 'game, item',
};

const HOOK_PARAMETERS = {
  startPlace: 'game, snake',
  onSnakeStart: 'game, snake',
  queueTurn: 'turns, wanted, snake',
  allowTurn: 'previous, wanted',
  onKey: 'game, snake, wanted',
  tickLength: 'ms, game',
  movesThisTick: 'game, snake',
  pastEdge: 'cell, game',
  redirect: 'cell, direction, game',
  checkCrash: 'game, snake',
  onDeath: 'game, snake',
  afterMove: 'game, snake',
  onEnter: 'game, snake, item',
  onAppleEaten: 'game, snake',
  eagleTarget: 'game, snake',
  segmentColor: 'index, bodyColor',
  gauges: 'list, game',
  afterButton: 'game, label',
  isHighScore: 'best, points',
  shouldPlay: 'muted, hasInteracted',
  snakeShapes: 'game, snake, colors, frame',
  burstShapes: 'at, frame',
};

export const advice: Track['advice'] = {
  words: (features: SnakeFeature[]) => [
    ...DIRECTIONS,
    ...WORDS,
    ...features.flatMap(({ items = {} }) => Object.keys(items)),
  ],
  parameters: { ...QUESTIONS, ...ACTIONS },
  hookParameters: HOOK_PARAMETERS,
  questions: Object.keys(QUESTIONS),
  sameness: (value) => (isCell(value) ? 'sameCell' : undefined),
};

function cellsOf(value: unknown, depth = 3): Cell[] {
  if (isCell(value)) return [{ x: value.x, y: value.y }];
  if (typeof value !== 'object' || !value || depth === 0) return [];
  if (Array.isArray(value)) return value.slice(0, 200).flatMap((it) => cellsOf(it, depth - 1));
  const { at, body, head } = value as Partial<Item & Snake & { head: Cell }>;
  return cellsOf(at ?? body ?? head, depth - 1);
}

export const values: Track['values'] = {
  hidden: ['random', 'events', 'bornAt'],
  routine: 'tickLength gauges buttons segmentColor snakeShapes burstShapes shouldPlay'.split(' '),
  spotsOf: (value) => cellsOf(value),
};
