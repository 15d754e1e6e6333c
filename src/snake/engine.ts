import { copyOf } from '../rules/copy.ts';
import { ask, contextOf, setContext, type Rules } from './context.ts';
import { expireItems } from './items.ts';
import { conclude, moveSnakes } from './move.ts';
import { TICK_MS, type Direction, type Game } from './state.ts';

export { startGame } from './start.ts';

/** A copy for hooks to change, so that one that throws leaves the last good state whole. */
export function draftOf(game: Game, rules: Rules = contextOf(game).rules): Game {
  return setContext(copyOf(game), { rules, setup: contextOf(game).setup });
}

/** How much game time the next tick takes. */
export function tickLength(game: Game): number {
  return ask(game, 'tickLength', TICK_MS, game);
}

/** The game one tick later. Waiting for a key is up to the caller: see `game.waiting`. */
export function tick(before: Game): Game {
  if (before.status !== 'playing') return before;
  const game = wake(before);
  game.timeMs += tickLength(game);
  game.ticks += 1;
  expireItems(game);
  for (const item of game.items) delete item.cameFrom;
  ask(game, 'beforeTick', game);
  const movers = game.snakes.filter((snake) => ask(game, 'movesThisTick', game, snake));
  moveSnakes(game, movers, game.snakes);
  if (game.status === 'playing') ask(game, 'afterTick', game);
  if (game.pending.end !== undefined || game.pending.nextLevel) conclude(game);
  return game;
}

/** The game after a player's key. */
export function press(before: Game, player: number, wanted: Direction): Game {
  if (before.status !== 'playing' || player > before.snakes.length) return before;
  const game = wake(before);
  const snake = game.snakes[player - 1];
  const turns = ask(game, 'queueTurn', [...snake.turns], wanted, snake);
  const previous = turns.at(-2) ?? snake.direction;
  if (turns.at(-1) === wanted && !ask(game, 'allowTurn', previous, wanted)) return game;
  snake.turns = [...turns];
  ask(game, 'onKey', game, snake, wanted);
  return game;
}

function wake(before: Game): Game {
  const game = draftOf(before);
  game.events = [];
  game.waiting = false;
  return game;
}
