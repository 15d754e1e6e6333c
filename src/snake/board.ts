import { demand } from '../rules/fault.ts';
import { spend } from '../rules/meter.ts';
import { randomInt } from '../rules/random.ts';
import { demandCell, isOnBoard, sameCell, step } from './cells.ts';
import { ask, contextOf } from './context.ts';
import type { ItemKind } from './feature.ts';
import type { Cell, Direction, Game, Item, Snake } from './state.ts';

/** Portals can lead onto portals. A longer chain than this is a circle. */
const LONGEST_CHAIN = 8;

export function natureOf(game: Game, item: Item): NonNullable<ItemKind['nature']> {
  return contextOf(game).rules.kinds.get(item.kind)?.nature ?? 'food';
}

/** The item that lies on a cell, or `undefined`. Eagles fly, and lie on no cell. */
export function itemAt(game: Game, cell: Cell): Item | undefined {
  contextOf(game, 'itemAt');
  demandCell('itemAt', cell);
  spend(game.items.length);
  const { x, y } = cell;
  return game.items.find((it) => it.at.x === x && it.at.y === y && natureOf(game, it) !== 'flier');
}

/** Every item of one kind, oldest first. */
export function itemsOf(game: Game, kind: string): Item[] {
  demandKind(game, 'itemsOf', kind);
  return game.items.filter((item) => item.kind === kind);
}

export function demandKind(game: Game, helper: string, kind: string): void {
  const { kinds } = contextOf(game, helper).rules;
  spend(game.items.length * 2);
  if (kinds.has(kind)) return;
  demand(false, helper, `a kind of item (${[...kinds.keys()].join(', ')})`, kind);
}

/** True if the cell is on the board, with no snake and no item on it. */
export function isFree(game: Game, cell: Cell): boolean {
  contextOf(game, 'isFree');
  demandCell('isFree', cell);
  for (const snake of game.snakes) spend(snake.body.length);
  return (
    isOnBoard(game, cell) &&
    !itemAt(game, cell) &&
    !game.snakes.some((snake) => snake.body.some(({ x, y }) => x === cell.x && y === cell.y))
  );
}

/** Where one move from a cell ends, once edges and portals have had their say. */
export function travel(game: Game, from: Cell, direction: Direction): Cell {
  let cell = step(from, direction);
  for (let hop = 0; hop < LONGEST_CHAIN; hop++) {
    if (!isOnBoard(game, cell)) cell = ask(game, 'pastEdge', cell, game);
    if (!isOnBoard(game, cell)) break;
    const next = ask(game, 'redirect', { ...cell }, direction, game);
    if (sameCell(next, cell)) break;
    cell = next;
  }
  return { x: cell.x, y: cell.y };
}

/** The next cells that the head enters if it goes straight on, across edges and portals. */
export function cellsAhead(game: Game, snake: Snake, count: number): Cell[] {
  contextOf(game, 'cellsAhead');
  demand(Array.isArray(snake?.body), 'cellsAhead', 'a snake after the game', snake);
  demand(Number.isInteger(count), 'cellsAhead', 'a number of cells last', count);
  const cells: Cell[] = [];
  let cell = snake.body[0];
  while (cells.length < count) {
    cell = travel(game, cell, snake.direction);
    if (!isOnBoard(game, cell)) break;
    cells.push(cell);
  }
  return cells;
}

const [UNSEEN, OPEN, CLOSED] = [0, 1, 2];

function indexOf(game: Game, cell: Cell): number {
  return cell.y * game.width + cell.x;
}

function cellAt(game: Game, index: number): Cell {
  return { x: index % game.width, y: Math.floor(index / game.width) };
}

/** Marks, row by row, the cells that a snake could fill: those that nothing seals off. */
function markOpenCells(game: Game): Uint8Array {
  spend(500 + game.width * game.height * 8 + game.items.length * 16);
  const marks = new Uint8Array(game.width * game.height);
  const closers = game.items.filter((item) => ['hazard', 'fixture'].includes(natureOf(game, item)));
  const heads = game.snakes
    .flatMap(({ body }) => body[0] ?? [])
    .filter((it) => isOnBoard(game, it));
  const canBeSealed = closers.length > 0 && heads.length > 0;
  if (!canBeSealed) marks.fill(OPEN);
  for (const item of closers) marks[indexOf(game, item.at)] = CLOSED;
  if (canBeSealed) flood(game, marks, heads);
  return marks;
}

/** Opens every cell that the heads can reach. */
function flood(game: Game, marks: Uint8Array, heads: Cell[]): void {
  const { width } = game;
  let queue = heads.map((head) => indexOf(game, head));
  let barriers: [number, Direction][] = [];
  const open = (index: number): void => {
    if (marks[index] !== UNSEEN) return;
    marks[index] = OPEN;
    queue.push(index);
  };
  const spread = (from: number, direction: Direction, to: number, isInside: boolean): void => {
    if (isInside && marks[to] !== CLOSED) open(to);
    else barriers.push([from, direction]);
  };
  for (const head of heads) open(indexOf(game, head));
  while (queue.length > 0) {
    for (const from of queue) {
      spread(from, 'up', from - width, from >= width);
      spread(from, 'down', from + width, from + width < marks.length);
      spread(from, 'left', from - 1, from % width > 0);
      spread(from, 'right', from + 1, from % width < width - 1);
    }
    // Asking the rules what lies past an edge or an item is slow, and seldom needed.
    if (!marks.includes(UNSEEN)) return;
    queue = [];
    for (const [from, direction] of barriers) {
      const cell = travel(game, cellAt(game, from), direction);
      if (isOnBoard(game, cell)) open(indexOf(game, cell));
    }
    barriers = [];
  }
}

function countOpen(marks: Uint8Array): number {
  let count = 0;
  for (let index = 0; index < marks.length; index++) if (marks[index] === OPEN) count += 1;
  return count;
}

export function countOpenCells(game: Game): number {
  return countOpen(markOpenCells(game));
}

/** Like `markOpenCells`, but a cell with a snake or an item on it is closed too. */
function markFreeCells(game: Game): Uint8Array {
  const marks = markOpenCells(game);
  const close = (cell: Cell): void => {
    if (isOnBoard(game, cell)) marks[indexOf(game, cell)] = CLOSED;
  };
  for (const item of game.items) if (natureOf(game, item) !== 'flier') close(item.at);
  for (const snake of game.snakes) {
    spend(snake.body.length * 4);
    snake.body.forEach(close);
  }
  return marks;
}

/** Every free cell that walls and traps do not seal off. */
export function freeCells(game: Game): Cell[] {
  contextOf(game, 'freeCells');
  const marks = markFreeCells(game);
  const cells: Cell[] = [];
  for (let index = 0; index < marks.length; index++) {
    if (marks[index] === OPEN) cells.push(cellAt(game, index));
  }
  return cells;
}

/** A random one of `freeCells`, or `undefined` when the board is full. */
export function randomFreeCell(game: Game): Cell | undefined {
  contextOf(game, 'randomFreeCell');
  // Counting, not listing: the largest board has 40,000 cells.
  const marks = markFreeCells(game);
  let toPass = randomInt(game, 0, Math.max(0, countOpen(marks) - 1));
  for (let index = 0; index < marks.length; index++) {
    if (marks[index] === OPEN && toPass-- === 0) return cellAt(game, index);
  }
  return undefined;
}
