import { itemAt, natureOf, travel } from '../board.ts';
import { DIRECTIONS, distance, isOnBoard, sameCell } from '../cells.ts';
import type { Cell, Direction, Game, Snake } from '../state.ts';

export function isEmpty(game: Game, cell: Cell, mayHold?: string): boolean {
  if (!isOnBoard(game, cell)) return false;
  const item = itemAt(game, cell);
  return (
    (!item || item.kind === mayHold) &&
    !game.snakes.some((snake) => snake.body.some((part) => sameCell(part, cell)))
  );
}

/** How many empty cells can be reached from one, counting no further than `enough`. */
function roomFrom(game: Game, start: Cell, enough: number): number {
  const found = [start];
  for (const from of found) {
    if (found.length >= enough) return enough;
    for (const direction of DIRECTIONS) {
      const cell = travel(game, from, direction);
      if (!found.some((it) => sameCell(it, cell)) && isEmpty(game, cell)) found.push(cell);
    }
  }
  return found.length;
}

/** A way to go that meets nothing, for tests that only need the snake to stay alive. */
export function safeDirection(game: Game, snake: Snake, mayHold?: string): Direction {
  const fliers = game.items.filter((item) => natureOf(game, item) === 'flier');
  const meritOf = (direction: Direction): number => {
    const cell = travel(game, snake.body[0], direction);
    if (!isEmpty(game, cell, mayHold)) return -1;
    const fromFliers = Math.min(6, ...fliers.map((item) => distance(item.at, cell)));
    return roomFrom(game, cell, snake.body.length + 3) * 10 + fromFliers;
  };
  const choices = [snake.direction, ...DIRECTIONS.filter((way) => way !== snake.direction)];
  const merits = choices.map(meritOf);
  return choices[merits.indexOf(Math.max(...merits))];
}
