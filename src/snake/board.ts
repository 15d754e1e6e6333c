import { demand } from '../rules/fault.ts';
import { pickRandom } from '../rules/random.ts';
import { DIRECTIONS, demandCell, isOnBoard, sameCell, step } from './cells.ts';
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
  return game.items.find((item) => sameCell(item.at, cell) && natureOf(game, item) !== 'flier');
}

/** Every item of one kind, oldest first. */
export function itemsOf(game: Game, kind: string): Item[] {
  demandKind(game, 'itemsOf', kind);
  return game.items.filter((item) => item.kind === kind);
}

export function demandKind(game: Game, helper: string, kind: string): void {
  const { kinds } = contextOf(game, helper).rules;
  if (kinds.has(kind)) return;
  demand(false, helper, `a kind of item (${[...kinds.keys()].join(', ')})`, kind);
}

/** True if the cell is on the board, with no snake and no item on it. */
export function isFree(game: Game, cell: Cell): boolean {
  contextOf(game, 'isFree');
  demandCell('isFree', cell);
  return (
    isOnBoard(game, cell) &&
    !itemAt(game, cell) &&
    !game.snakes.some((snake) => snake.body.some((part) => sameCell(part, cell)))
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

/** Marks, row by row, the cells that a snake could fill: those that nothing seals off. */
function markOpenCells(game: Game): Uint8Array {
  const marks = new Uint8Array(game.width * game.height);
  const indexOf = (cell: Cell): number => cell.y * game.width + cell.x;
  const closers = game.items.filter((item) => ['hazard', 'fixture'].includes(natureOf(game, item)));
  const queue = game.snakes.flatMap((snake) => snake.body.slice(0, 1));
  if (closers.length === 0 || queue.length === 0) marks.fill(OPEN);
  for (const item of closers) marks[indexOf(item.at)] = CLOSED;
  if (closers.length === 0) return marks;
  for (const head of queue) if (marks[indexOf(head)] === UNSEEN) marks[indexOf(head)] = OPEN;
  for (const from of queue) {
    for (const direction of DIRECTIONS) {
      let cell = step(from, direction);
      if (!isOnBoard(game, cell) || marks[indexOf(cell)] === CLOSED) {
        cell = travel(game, from, direction);
      }
      if (!isOnBoard(game, cell) || marks[indexOf(cell)] !== UNSEEN) continue;
      marks[indexOf(cell)] = OPEN;
      queue.push(cell);
    }
  }
  return marks;
}

export function countOpenCells(game: Game): number {
  return markOpenCells(game).reduce((count, mark) => count + Number(mark === OPEN), 0);
}

/** Every free cell that walls and traps do not seal off. */
export function freeCells(game: Game): Cell[] {
  contextOf(game, 'freeCells');
  const marks = markOpenCells(game);
  const lying = game.items.filter((item) => natureOf(game, item) !== 'flier');
  for (const cell of [...lying.map((item) => item.at), ...game.snakes.flatMap((it) => it.body)]) {
    if (isOnBoard(game, cell)) marks[cell.y * game.width + cell.x] = CLOSED;
  }
  const cells: Cell[] = [];
  marks.forEach((mark, index) => {
    if (mark === OPEN) cells.push({ x: index % game.width, y: Math.floor(index / game.width) });
  });
  return cells;
}

/** A random one of `freeCells`, or `undefined` when the board is full. */
export function randomFreeCell(game: Game): Cell | undefined {
  contextOf(game, 'randomFreeCell');
  return pickRandom(game, freeCells(game));
}
