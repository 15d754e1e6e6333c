import { natureOf } from './board.ts';
import { DIRECTIONS, isOnBoard, keyOf, line } from './cells.ts';
import { moveAside, removeItem, runways } from './items.ts';
import {
  CLEAR_AHEAD,
  START_LENGTH,
  type Cell,
  type Game,
  type Snake,
  type Start,
} from './state.ts';

/** The start that was asked for or, if a wall, an edge or a snake is in its way, the nearest. */
export function safeStart(game: Game, wanted: Start): Start {
  const blocked = new Set(runways(game).map(keyOf));
  for (const snake of game.snakes) for (const cell of snake.body) blocked.add(keyOf(cell));
  for (const item of game.items) {
    if (natureOf(game, item) === 'fixture') blocked.add(keyOf(item.at));
  }
  const isClear = (cell: Cell): boolean => isOnBoard(game, cell) && !blocked.has(keyOf(cell));
  for (let ahead = CLEAR_AHEAD; ahead >= 0; ahead--) {
    for (const direction of new Set([wanted.direction, ...DIRECTIONS])) {
      for (const head of nearestFirst(game, wanted.head)) {
        if (isClear(head) && line(head, direction, 1 - START_LENGTH, ahead).every(isClear)) {
          return { head, direction };
        }
      }
    }
  }
  // A board with no room anywhere: the snake shares cells, but at least stays on the board.
  return { head: { x: Math.min(START_LENGTH, game.width) - 1, y: 0 }, direction: 'right' };
}

/** The cells in ever wider diamonds round one. In each, those in its own row come first. */
function* nearestFirst(game: Game, { x, y }: Cell): Generator<Cell> {
  const bothWays = (count: number): number[] => (count === 0 ? [0] : [-count, count]);
  for (let reach = 0; reach < game.width + game.height; reach++) {
    for (let rows = 0; rows <= reach; rows++) {
      for (const down of bothWays(rows)) {
        for (const across of bothWays(reach - rows)) yield { x: x + across, y: y + down };
      }
    }
  }
}

/** Moves the items that lie under these snakes or just ahead of them. A wall under one goes. */
export function clearStarts(game: Game, snakes: Snake[]): void {
  if (snakes.length === 0) return;
  const under = new Set(snakes.flatMap((snake) => snake.body.map(keyOf)));
  const ahead = new Set(
    snakes.flatMap(({ body, direction }) => line(body[0], direction, 1, CLEAR_AHEAD).map(keyOf)),
  );
  for (const item of game.items) {
    const key = keyOf(item.at);
    if (!under.has(key) && !ahead.has(key)) continue;
    const nature = natureOf(game, item);
    if (nature === 'food' || nature === 'hazard') moveAside(game, item);
    else if (nature === 'fixture' && under.has(key)) removeItem(game, item);
  }
}
