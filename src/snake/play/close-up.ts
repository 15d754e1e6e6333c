// A board that is too large to draw whole is drawn in part: the part that matters.
import { isCell, showCell } from '../cells.ts';
import type { Cell, Game } from '../state.ts';

/** A part of a board. `x` and `y` are its top left cell. */
export interface Area extends Cell {
  width: number;
  height: number;
}

/** The area of at most `side` by `side` cells that has these cells in its middle. */
export function areaAround({ width, height }: Game, cells: Cell[], side: number): Area {
  const start = (places: number[], length: number): number => {
    const middle = (Math.min(...places) + Math.max(...places)) / 2;
    return Math.max(0, Math.min(length - side, Math.round(middle - (side - 1) / 2))) || 0;
  };
  return {
    x: start(
      cells.map(({ x }) => x),
      width,
    ),
    y: start(
      cells.map(({ y }) => y),
      height,
    ),
    width: Math.min(width, side),
    height: Math.min(height, side),
  };
}

/** All that is on a board, the heads first. A student's code may have left anything in a game. */
function thingsOn({ snakes, items }: Game): { name: string; at: Cell }[] {
  try {
    return [
      ...snakes.map(({ body }) => ({ kind: 'head', at: body[0] })),
      ...items,
      ...snakes.flatMap(({ body }) => [...body].reverse().map((at) => ({ kind: 'body', at }))),
    ]
      .filter(({ at }) => isCell(at))
      .map(({ kind, at }) => ({ name: `${kind} ${showCell(at)}`, at }));
  } catch {
    return [];
  }
}

export const headIn = (game: Game): Cell => thingsOn(game)[0]?.at ?? { x: 0, y: 0 };

/** The first thing on one board that is not on the other. */
function extraIn(game: Game, other: Game): Cell | undefined {
  const names = new Set(thingsOn(other).map(({ name }) => name));
  return thingsOn(game).find(({ name }) => !names.has(name))?.at;
}

/**
 * The area of one picture in a row that ends with "expected" and "yours": where those two differ.
 * The pictures show the same area if one is enough, so that they are easy to compare.
 */
export function areaThatMatters(game: Game, row: Game[], side: number): Area {
  const pair = row.slice(-2);
  const focusOf = (it: Game): Cell => {
    const other = pair.includes(it) && pair.find((one) => one !== it);
    return (other && (extraIn(it, other) ?? extraIn(other, it))) || headIn(it);
  };
  const isNear = (a: Cell, b: Cell): boolean =>
    Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < side / 2;
  const own = focusOf(game);
  return areaAround(game, [own, ...row.map(focusOf).filter((it) => isNear(it, own))], side);
}

/** The game as if its board were only this area. */
export function closeUp(game: Game, { x, y, width, height }: Area): Game {
  if (width === game.width && height === game.height) return game;
  const moved = JSON.stringify(game, (_, value: unknown) =>
    isCell(value) ? { x: value.x - x, y: value.y - y } : value,
  );
  return { ...(JSON.parse(moved) as Game), width, height };
}
