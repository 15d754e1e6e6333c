import { copyOf } from '../rules/copy.ts';
import { ask, contextOf, setContext, type Rules } from './context.ts';
import { ageItems } from './items.ts';
import { followUp, moveSnakes } from './move.ts';
import { clearStarts } from './safe-start.ts';
import { TICK_MS, type Direction, type Game } from './state.ts';

export { startGame } from './start.ts';

/** A copy for hooks to change, so that one that throws leaves the last good state whole. */
export function draftOf(game: Game, rules: Rules = contextOf(game).rules): Game {
  // Bodies are most of a long game's state, and `copyOf` takes many times as long over them.
  const snakes = game.snakes.map((snake) => ({ ...snake, body: [] }));
  const draft: Game = copyOf({ ...game, snakes });
  draft.snakes.forEach((snake, index) => {
    snake.body = game.snakes[index].body.map(({ x, y }) => ({ x, y }));
  });
  return setContext(draft, { rules, setup: contextOf(game).setup });
}

/** How much game time the next tick takes. */
export function tickLength(game: Game): number {
  return contextOf(game).rules.isFilled('tickLength') ? askTickLength(draftOf(game)) : TICK_MS;
}

function askTickLength(game: Game): number {
  return ask(game, 'tickLength', TICK_MS, game);
}

/** The game one tick later. Waiting for a key is up to the caller: see `game.waiting`. */
export function tick(before: Game): Game {
  return before.status === 'playing' ? tickInPlace(draftOf(before)) : before;
}

/** The game after a player's key. */
export function press(before: Game, player: number, wanted: Direction): Game {
  return takesKeys(before, player) ? pressInPlace(draftOf(before), player, wanted) : before;
}

/** Like `tick`, but changes the game itself: for a long replay, which keeps no earlier state. */
export function tickInPlace(game: Game): Game {
  if (game.status !== 'playing') return game;
  wake(game);
  game.timeMs += askTickLength(game);
  game.ticks += 1;
  ageItems(game);
  ask(game, 'beforeTick', game);
  const movers = game.snakes.filter((snake) => ask(game, 'movesThisTick', game, snake));
  const started = moveSnakes(game, movers, game.snakes);
  if (game.status !== 'playing') return game;
  ask(game, 'afterTick', game);
  clearStarts(game, started);
  followUp(game);
  return game;
}

/** Like `press`, but changes the game itself. */
export function pressInPlace(game: Game, player: number, wanted: Direction): Game {
  if (!takesKeys(game, player)) return game;
  wake(game);
  const snake = game.snakes[player - 1];
  const turns = ask(game, 'queueTurn', [...snake.turns], wanted, snake);
  const previous = turns.at(-2) ?? snake.direction;
  if (turns.at(-1) === wanted && !ask(game, 'allowTurn', previous, wanted)) return game;
  snake.turns = [...turns];
  ask(game, 'onKey', game, snake, wanted);
  followUp(game);
  return game;
}

function takesKeys(game: Game, player: number): boolean {
  return game.status === 'playing' && player <= game.snakes.length;
}

function wake(game: Game): void {
  game.events = [];
  game.waiting = false;
}
