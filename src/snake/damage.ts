import { showValue } from '../base/show-value.ts';
import { isCell, isDirection, isOnBoard } from './cells.ts';
import { isGame } from './context.ts';
import { LAST_LEVEL, type Game, type Snake } from './state.ts';

const LONGEST_LIST = 100_000;

/** Says how a student's function has broken the game among its arguments, if it has. */
export function findDamage(args: unknown[]): string | undefined {
  const game = args.find(isGame);
  if (!game) return undefined;
  if (!Number.isInteger(game.level) || game.level < 0 || game.level > LAST_LEVEL) {
    return wrong('game.level', game.level, `a whole number from 0 to ${LAST_LEVEL}`);
  }
  for (const field of ['applesInLevel', 'timeMs', 'width', 'height'] as const) {
    if (!Number.isFinite(game[field])) return wrong(`game.${field}`, game[field], 'a number');
  }
  for (const [name, value] of Object.entries(game.memory)) {
    if (Number.isNaN(value)) return wrong(`game.memory.${name}`, value, 'a real number');
  }
  if (!isList(game.items)) return wrong('game.items', game.items, 'a list of items');
  for (const item of game.items) {
    if (!isCell(item?.at) || !isOnBoard(game, item.at)) {
      return wrong('an item', item, 'an item whose `at` is a cell on the board');
    }
  }
  if (!isList(game.snakes) || game.snakes.length === 0) {
    return wrong('game.snakes', game.snakes, 'a list of snakes');
  }
  for (const snake of game.snakes) {
    const damage = findSnakeDamage(game, snake);
    if (damage) return damage;
  }
  return undefined;
}

function findSnakeDamage(game: Game, snake: Snake): string | undefined {
  if (!Number.isFinite(snake?.score)) return wrong('snake.score', snake?.score, 'a number');
  if (!Number.isFinite(snake.lives)) return wrong('snake.lives', snake.lives, 'a number');
  if (!Number.isFinite(snake.applesEaten)) {
    return wrong('snake.applesEaten', snake.applesEaten, 'a number');
  }
  if (!isDirection(snake.direction)) {
    return wrong('snake.direction', snake.direction, 'a direction');
  }
  if (!isList(snake.turns) || !snake.turns.every(isDirection)) {
    return wrong('snake.turns', snake.turns, 'a list of directions');
  }
  // A snake has no body only while it waits to be placed, and then it has not come from anywhere.
  if (!isList(snake.body) || (snake.body.length === 0 && snake.cameFrom.x >= 0)) {
    return wrong('snake.body', snake.body, 'a list of cells that holds at least the head');
  }
  const index = snake.body.findIndex((cell, place) => {
    const isLeaving = place === 0 && !snake.alive;
    return !isCell(cell) || !(isLeaving || isOnBoard(game, cell));
  });
  if (index < 0) return undefined;
  return wrong(`snake.body[${index}]`, snake.body[index], 'a cell on the board');
}

function isList(value: unknown): boolean {
  return Array.isArray(value) && value.length <= LONGEST_LIST;
}

function wrong(name: string, value: unknown, wanted: string): string {
  return `left ${name} as ${showValue(value)}. It should be ${wanted}.`;
}
