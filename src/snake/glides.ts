import { spend } from '../rules/meter.ts';
import { demandSnake } from './actions.ts';
import { travel } from './board.ts';
import { DIRECTIONS, distance, sameCell, step } from './cells.ts';
import type { Cell, Game, Snake } from './state.ts';

/** A short straight run, from the middle of one cell to the middle of the next. */
export interface Glide {
  from: Cell;
  to: Cell;
}

/**
 * For each segment, head first, how it got to its cell. An ordinary move is one glide. A move
 * across an edge or through a portal is two: one that goes in, and then one that comes out.
 */
export function glidesOf(game: Game, snake: Snake): Glide[][] {
  demandSnake('glidesOf', snake);
  spend(snake.body.length * 32);
  return snake.body.map((to, index) => {
    const from = snake.body[index + 1] ?? snake.tailCameFrom;
    if (distance(from, to) <= 1) return [{ from, to }];
    const direction = DIRECTIONS.find((way) => sameCell(travel(game, from, way), to));
    if (!direction) return [{ from: to, to }];
    return [
      { from, to: step(from, direction) },
      { from: step(to, direction, -1), to },
    ];
  });
}
