// `#snake`: everything that a Snake exercise may import. docs/helpers.md describes each name.
export { todo } from '../rules/fault.ts';
export { pickRandom, randomInt } from '../rules/random.ts';
export { endGame, kill, nextLevel, restart } from './actions.ts';
export { cellsAhead, freeCells, isFree, itemAt, itemsOf, randomFreeCell } from './board.ts';
export { DIRECTIONS, distance, isOnBoard, sameCell, step } from './cells.ts';
export { darker } from './colors.ts';
export { ask } from './context.ts';
export { glidesOf, type Glide } from './glides.ts';
export { addItem, moveItem, removeItem } from './items.ts';
export { moveNow } from './move.ts';
export { freshGame, totalApples } from './start.ts';
export type { OwnFeature, SnakeFeature } from './feature.ts';
export type { Button, Frame, Gauge, Note, Point, Score, Screen, Shape } from './page-hooks.ts';
export type { Cell, Direction, Game, GameEvent, Item, Snake, Start } from './state.ts';
