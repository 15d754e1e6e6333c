import { demand } from '../rules/fault.ts';
import { pickRandom } from '../rules/random.ts';
import { demandKind, freeCells, itemAt, natureOf } from './board.ts';
import { demandCell, distance, isOnBoard, line, sameCell } from './cells.ts';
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
  demand(isOnBoard(game, cell), 'addItem', 'a cell that is on the board', cell);
  demand(lifeMs === undefined || lifeMs > 0, 'addItem', 'a time in milliseconds last', lifeMs);
  const item: Item = { kind, at: { x: cell.x, y: cell.y }, bornAt: game.timeMs };
  if (lifeMs !== undefined) item.expiresAt = game.timeMs + lifeMs;
  const inTheWay = natureOf(game, item) === 'fixture' ? itemAt(game, cell) : undefined;
  if (inTheWay?.kind === kind) return;
  game.items.push(item);
  game.events.push({ type: 'appear', kind, at: item.at });
  if (inTheWay && natureOf(game, inTheWay) === 'fixture') removeItem(game, inTheWay);
  else if (inTheWay) moveAside(game, inTheWay);
}

export function removeItem(game: Game, item: Item): void {
  contextOf(game, 'removeItem');
  demand(typeof item?.kind === 'string', 'removeItem', 'an item after the game', item);
  game.items = game.items.filter((other) => other !== item);
}

/** Moves an item, and notes where it came from so that it can be drawn gliding. */
export function moveItem(item: Item, cell: Cell): void {
  demand(typeof item?.kind === 'string', 'moveItem', 'an item first', item);
  demandCell('moveItem', cell);
  item.cameFrom = item.at;
  item.at = { x: cell.x, y: cell.y };
}

/** The cells just ahead of every head. Nothing may be put in the way there. */
export function runways(game: Game): Cell[] {
  return game.snakes
    .filter((snake) => snake.body.length > 0)
    .flatMap((snake) => line(snake.body[0], snake.direction, 1, CLEAR_AHEAD));
}

/** Finds an item another cell: out of every snake's way, and not beside one of its own kind. */
export function moveAside(game: Game, item: Item): void {
  const ahead = runways(game);
  const others = game.items.filter((other) => other !== item && other.kind === item.kind);
  const cells = freeCells(game).filter(
    (cell) =>
      !ahead.some((other) => sameCell(other, cell)) &&
      others.every((other) => distance(other.at, cell) > 2),
  );
  if (cells.length > 0) {
    item.at = pickRandom(game, cells);
    return;
  }
  removeItem(game, item);
  if (item.kind === 'apple') game.applesOwed += 1;
}

export function spawnOwedApples(game: Game): void {
  while (game.applesOwed > 0) {
    const cell = ask(game, 'appleCell', game);
    if (!cell) return;
    addItem(game, 'apple', cell);
    game.applesOwed -= 1;
  }
}

export function expireItems(game: Game): void {
  game.items = game.items.filter((item) => (item.expiresAt ?? Infinity) > game.timeMs);
}
