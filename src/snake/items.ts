import { demand } from '../rules/fault.ts';
import { spend } from '../rules/meter.ts';
import { pickRandom } from '../rules/random.ts';
import { cellsAhead, demandKind, freeCells, itemAt, natureOf } from './board.ts';
import { demandCell, DIRECTIONS, isOnBoard, keyOf, line, step } from './cells.ts';
import { ask, contextOf } from './context.ts';
import { CLEAR_AHEAD, type Cell, type Game, type Item } from './state.ts';

/**
 * Puts an item on a cell, for `lifeMs` of game time if that is given. Without a cell, as when
 * the board is full, nothing is added. A wall or door pushes aside what lay there.
 */
export function addItem(game: Game, kind: string, cell: Cell | undefined, lifeMs?: number): void {
  demandKind(game, 'addItem', kind);
  if (cell === undefined) return;
  demandCell('addItem', cell);
  if (!isOnBoard(game, cell)) {
    const range = `x from 0 to ${game.width - 1} and y from 0 to ${game.height - 1}`;
    demand(false, 'addItem', `a cell that is on the board, with ${range}`, cell);
  }
  demand(lifeMs === undefined || lifeMs > 0, 'addItem', 'a time in milliseconds last', lifeMs);
  const item = newItem(game, kind, cell, lifeMs);
  const inTheWay = natureOf(game, item) === 'fixture' ? itemAt(game, cell) : undefined;
  if (inTheWay?.kind === kind) return;
  game.items.push(item);
  game.events.push({ type: 'appear', kind, at: item.at });
  if (inTheWay && natureOf(game, inTheWay) === 'fixture') removeItem(game, inTheWay);
  else if (inTheWay) moveAside(game, inTheWay);
}

export function newItem(game: Game, kind: string, cell: Cell, lifeMs?: number): Item {
  const item: Item = { kind, at: { x: cell.x, y: cell.y }, bornAt: game.timeMs };
  if (lifeMs !== undefined) item.expiresAt = game.timeMs + lifeMs;
  return item;
}

export function removeItem(game: Game, item: Item): void {
  contextOf(game, 'removeItem');
  demand(typeof item?.kind === 'string', 'removeItem', 'an item after the game', item);
  spend(game.items.length * 2);
  game.items = game.items.filter((other) => other !== item);
}

/** Moves an item, and notes where it came from so that it can be drawn gliding. */
export function moveItem(item: Item, cell: Cell): void {
  demand(typeof item?.kind === 'string', 'moveItem', 'an item first', item);
  demandCell('moveItem', cell);
  item.cameFrom = item.at;
  item.at = { x: cell.x, y: cell.y };
}

/** The cells just ahead of every head, both in a straight line and across edges and portals. */
export function runways(game: Game): Cell[] {
  return game.snakes
    .filter((snake) => snake.body.length > 0)
    .flatMap((snake) => [
      ...line(snake.body[0], snake.direction, 1, CLEAR_AHEAD),
      ...cellsAhead(game, snake, CLEAR_AHEAD),
    ]);
}

/** Finds an item another cell, out of every snake's way. With none to be had, the item goes. */
export function moveAside(game: Game, item: Item): void {
  const ahead = new Set(runways(game).map(keyOf));
  const { items } = game;
  game.items = items.filter((other) => other !== item);
  const free = freeCells(game);
  const aside = free.filter((cell) => !ahead.has(keyOf(cell)));
  const cellsForFood = aside.length > 0 ? aside : free;
  const isHazard = natureOf(game, item) === 'hazard';
  const cells = isHazard ? cellsForHazard(game, item, aside) : cellsForFood;
  if (cells.length > 0) {
    game.items = items;
    item.at = pickRandom(game, cells);
  } else if (item.kind === 'apple') {
    game.applesOwed += 1;
  }
}

/** Best, cells with room on every side. At worst, those that do not touch one of its own kind. */
function cellsForHazard(game: Game, item: Item, cells: Cell[]): Cell[] {
  const free = new Set(cells.map(keyOf));
  const kin = new Set(game.items.filter((it) => it.kind === item.kind).map((it) => keyOf(it.at)));
  const { width, height } = game;
  const around = (cell: Cell): Cell[] => DIRECTIONS.map((direction) => step(cell, direction));
  // Opposite edges count as touching, since a feature may join them.
  const touchesKin = (cell: Cell): boolean =>
    around(cell).some(({ x, y }) =>
      kin.has(keyOf({ x: (x + width) % width, y: (y + height) % height })),
    );
  const hasRoom = (cell: Cell): boolean =>
    around(cell).every((side) => free.has(keyOf(side)) && !touchesKin(side));
  const roomy = cells.filter(hasRoom);
  return roomy.length > 0 ? roomy : cells.filter((cell) => !touchesKin(cell));
}

export function spawnOwedApples(game: Game): void {
  while (game.applesOwed > 0) {
    const cell = ask(game, 'appleCell', game);
    if (!cell) return;
    addItem(game, 'apple', cell);
    game.applesOwed -= 1;
  }
}

/** At the start of a tick: items whose time is up go, and no item has moved yet. */
export function ageItems(game: Game): void {
  const isOver = (item: Item): boolean => (item.expiresAt ?? Infinity) <= game.timeMs;
  let isAnyOver = false;
  for (const item of game.items) {
    if (item.cameFrom) delete item.cameFrom;
    isAnyOver ||= isOver(item);
  }
  if (isAnyOver) game.items = game.items.filter((item) => !isOver(item));
}
