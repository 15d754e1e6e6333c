import { demand } from '../rules/fault.ts';
import type { Cell, Direction, Game } from './state.ts';

export const DIRECTIONS: readonly Direction[] = Object.freeze(['up', 'down', 'left', 'right']);

const OFFSETS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function isCell(value: unknown): value is Cell {
  const cell = value as Partial<Cell> | undefined;
  return Number.isInteger(cell?.x) && Number.isInteger(cell?.y);
}

export function isDirection(value: unknown): value is Direction {
  return DIRECTIONS.includes(value as Direction);
}

export function demandCell(helper: string, value: unknown): void {
  if (isCell(value)) return;
  demand(false, helper, 'a cell with whole numbers, such as { x: 2, y: 5 }', value);
}

/** True if both are the same square. `a === b` does not tell you that. */
export function sameCell(a: Cell, b: Cell): boolean {
  demandCell('sameCell', a);
  demandCell('sameCell', b);
  return a.x === b.x && a.y === b.y;
}

/** The cell `count` squares away in a straight line. It may be off the board. */
export function step(cell: Cell, direction: Direction, count = 1): Cell {
  demandCell('step', cell);
  demand(isDirection(direction), 'step', "'up', 'down', 'left' or 'right'", direction);
  const offset = OFFSETS[direction];
  return { x: cell.x + offset.x * count, y: cell.y + offset.y * count };
}

/** How many moves it takes to get from one cell to the other on an empty board. */
export function distance(a: Cell, b: Cell): number {
  demandCell('distance', a);
  demandCell('distance', b);
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function isOnBoard(game: Game, cell: Cell): boolean {
  demandCell('isOnBoard', cell);
  return cell.x >= 0 && cell.x < game.width && cell.y >= 0 && cell.y < game.height;
}

/** The cells from `first` to `last` squares ahead of a cell. Negative numbers lie behind it. */
export function line(cell: Cell, direction: Direction, first: number, last: number): Cell[] {
  const cells: Cell[] = [];
  for (let count = first; count <= last; count++) cells.push(step(cell, direction, count));
  return cells;
}

/** One number for a cell on or near the board, so that cells can be kept in a `Set`. */
export function keyOf(cell: Cell): number {
  return cell.y * 1024 + cell.x;
}

export function showCell(cell: Cell): string {
  return `(${cell.x}, ${cell.y})`;
}
