// Generated boards and snakes, across the range that real play reaches.
import type { Any } from '../../kit/cases.ts';
import { sameCell } from '../cells.ts';
import { SIDES, type Cell, type Direction, type GivenSnake } from '../state.ts';
import type { Options } from './options.ts';

/** A rule may have to look at every cell, so a board is long or large, but not both. */
const MOST_CELLS = 1000;

/** A board that is wide, tall or square. */
export function anyBoard(
  any: Any,
  smallest: number = SIDES.smallest,
  mostCells = MOST_CELLS,
): { width: number; height: number } {
  const longest = (other: number): number =>
    Math.max(smallest, Math.min(SIDES.largest, Math.floor(mostCells / other)));
  const isTall = any.oneOf([false, true]);
  const one = any.number(smallest, longest(smallest));
  const other = any.number(smallest, longest(one));
  return isTall ? { width: other, height: one } : { width: one, height: other };
}

export interface AnyGame {
  /** For `start`. The board is bare, and `game.snake` is the snake that the rest describes. */
  options: Options;
  /** An empty cell that the head enters next. */
  ahead: Cell;
  /** The turn towards the snake's own coils. The other way is always clear for one move. */
  inward: Direction;
  /** Draws a cell that is neither under a snake nor ahead of one. */
  emptyCell(this: void): Cell;
}

export interface Wishes {
  /** The shortest side of the board. */
  smallest?: number;
  mostCells?: number;
  longestSnake?: number;
  /** Counts for the snake, in place of drawn ones. */
  snake?: Partial<GivenSnake>;
  other?: Partial<GivenSnake>;
}

const MIRRORED = { right: 'left', left: 'right', down: 'up', up: 'down' } as const;
const SLANTED = { right: 'down', left: 'up', down: 'right', up: 'left' } as const;

/** A game in progress: any board, level and score, a coiled snake, and sometimes a second player. */
export function anyGame(
  any: Any,
  { smallest = 5, mostCells, longestSnake = 300, ...wishes }: Wishes = {},
): AnyGame {
  const { width, height } = anyBoard(any, smallest, mostCells);
  const [players, player] = any.oneOf([
    [1, 1],
    [2, 1],
    [1, 1],
    [2, 2],
  ]);
  const [isMirrored, isSlanted] = any.oneOf([
    [false, false],
    [true, false],
    [false, true],
    [true, true],
  ]);
  // It is laid out heading right, with its coils below and a margin all round, and then turned.
  const [across, down] = isSlanted ? [height, width] : [width, height];
  const turned = (x: number, y: number): Cell => {
    const [u, v] = isMirrored ? [across - 1 - x, down - 1 - y] : [x, y];
    return isSlanted ? { x: v, y: u } : { x: u, y: v };
  };
  const way = (it: Direction): Direction => {
    const mirrored = isMirrored ? MIRRORED[it] : it;
    return isSlanted ? SLANTED[mirrored] : mirrored;
  };

  const span = any.number(2, Math.min(across - 2, Math.floor(longestSnake / 3)));
  const neck = any.number(1, span - 1);
  const length = any.number(
    Math.max(3, neck + 1),
    Math.min(longestSnake, neck + 1 + span * (down - 3)),
  );
  const rows = 1 + Math.max(1, Math.ceil((length - neck - 1) / span));
  const [left, top] = [across - 1 - span, down - 1 - rows].map((most) => {
    const drawn = any.number(1, most);
    return isMirrored ? most + 1 - drawn : drawn;
  });
  const body = Array.from({ length }, (_, index) => {
    const place = index + span - 1 - neck;
    const [row, along] = [Math.floor(place / span), place % span];
    return turned(left + (row % 2 ? along : span - 1 - along), top + row);
  });

  const counts = (): Partial<GivenSnake> => ({
    score: any.number(0, 500),
    applesEaten: any.number(0, 300),
  });
  const snakes: Partial<GivenSnake>[] = [
    { body, direction: way('right'), ...counts(), ...wishes.snake },
  ];
  if (players === 2) {
    const other = {
      body: [2, 1, 0].map((x) => turned(x, down - 1)),
      direction: way('right'),
      ...counts(),
      ...wishes.other,
    };
    snakes.splice(player === 1 ? 1 : 0, 0, other);
  }
  const ahead = turned(left + neck + 1, top);
  const taken = [ahead, ...body];
  return {
    options: {
      width,
      height,
      player,
      seed: any.number(1, 1000),
      level: any.number(0, 3),
      snake: snakes[0],
      second: snakes[1],
      items: [],
    },
    ahead,
    inward: way('down'),
    emptyCell() {
      // The top row is always empty.
      const [x, y] = [any.number(0, across - 1), any.number(0, down - 2)];
      return taken.some((cell) => sameCell(cell, turned(x, y))) ? turned(x, 0) : turned(x, y);
    },
  };
}
