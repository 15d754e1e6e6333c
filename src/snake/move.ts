import { demandSnake, kill } from './actions.ts';
import { countOpenCells, itemAt, travel } from './board.ts';
import { isOnBoard, keyOf, sameCell, step } from './cells.ts';
import { ask, contextOf } from './context.ts';
import { spawnOwedApples } from './items.ts';
import { clearStarts } from './safe-start.ts';
import { beginNextLevel, restartSnakes } from './start.ts';
import type { Cell, Game, Snake } from './state.ts';

/** Moves one snake by one cell at once, colliding and eating as usual. It takes no game time. */
export function moveNow(game: Game, snake: Snake): void {
  contextOf(game, 'moveNow');
  demandSnake('moveNow', snake);
  if (game.status === 'playing') moveSnakes(game, [snake], [snake]);
}

/**
 * The phases of a move. `exposed` are the snakes that can crash: the movers, and any resting.
 * Gives back the snakes that have started again, after a lost life or on a new level.
 */
export function moveSnakes(game: Game, movers: Snake[], exposed: Snake[]): Snake[] {
  const bodiesBefore = game.snakes.map((snake) => snake.body);
  for (const snake of exposed) snake.cameFrom = snake.body[0];
  for (const snake of movers) takeTurn(game, snake);
  const nextCells = movers.map((snake) => travel(game, snake.body[0], snake.direction));
  movers.forEach((snake, index) => advance(game, snake, nextCells[index]));
  detectCollisions(
    game,
    exposed.filter((snake) => movers.includes(snake) || !isCoiled(snake)),
  );
  const crashed = resolveDeaths(game, game.snakes, bodiesBefore);
  const spared = game.snakes.filter((snake) => !crashed.includes(snake));
  const survivors = movers.filter((snake) => spared.includes(snake));
  for (const snake of survivors) settle(game, snake);
  for (const snake of survivors) eat(game, snake);
  // A feature may also kill a snake for what it has just entered.
  return conclude(game, [...crashed, ...resolveDeaths(game, spared, bodiesBefore)]);
}

/** Carries out what hooks asked for outside a move: a death, a new level, or the game's end. */
export function followUp(game: Game): void {
  const { nextLevel, end } = game.pending;
  const isDue = nextLevel || end !== undefined || game.snakes.some((snake) => !snake.alive);
  if (!isDue || game.status !== 'playing') return;
  const bodies = game.snakes.map((snake) => snake.body);
  conclude(game, resolveDeaths(game, game.snakes, bodies));
}

/** Its neck lies under its head. While it rests like that, it has not bitten itself. */
function isCoiled({ body }: Snake): boolean {
  return body.length > 1 && sameCell(body[0], body[1]);
}

function takeTurn(game: Game, snake: Snake): void {
  const direction = snake.turns.shift() ?? snake.direction;
  if (direction !== snake.direction) game.events.push({ type: 'turn', at: snake.body[0] });
  snake.direction = direction;
}

function advance(game: Game, snake: Snake, cell: Cell): void {
  const plainStep = step(snake.body[0], snake.direction);
  if (isOnBoard(game, plainStep) && !sameCell(plainStep, cell)) {
    game.events.push({ type: 'teleport', at: plainStep });
  }
  snake.tailCameFrom = snake.body[snake.body.length - 1];
  snake.body = [cell].concat(snake.body);
  snake.body.pop();
}

/** Every snake has moved and none is put back yet, so all are judged on the same picture. */
function detectCollisions(game: Game, exposed: Snake[]): void {
  const onBoard = exposed.filter((snake) => isOnBoard(game, snake.body[0]));
  for (const snake of exposed) {
    if (!onBoard.includes(snake)) kill(snake, 'The snake left the board.');
  }
  for (const snake of onBoard) ask(game, 'checkCrash', game, snake);
}

/** Puts back those of the snakes that were killed, and lets features grant them another life. */
function resolveDeaths(game: Game, snakes: Snake[], bodiesBefore: Cell[][]): Snake[] {
  const dead = snakes.filter((snake) => !snake.alive);
  for (const snake of dead) {
    kill(snake);

    snake.body = bodiesBefore[game.snakes.indexOf(snake)];
    snake.tailCameFrom = snake.body[snake.body.length - 1];
    snake.cameFrom = snake.body[0];
    game.events.push({ type: 'die', at: snake.body[0] });
  }
  if (dead.length > 0) game.reason = [...new Set(dead.map((it) => reasonOf(game, it)))].join(' ');
  for (const snake of dead) {
    ask(game, 'onDeath', game, snake);
    if (!snake.alive) snake.lives = 0;
  }
  return dead;
}

/** With two snakes, "the snake" would not say which. */
function reasonOf(game: Game, { crash, player }: Snake): string {
  const reason = crash?.reason ?? '';
  if (game.snakes.length === 1) return reason;
  return reason.replace(
    /\b(T|t)he snake\b/,
    (_, t) => `${t === 'T' ? 'P' : 'p'}layer ${player}'s snake`,
  );
}

function settle(game: Game, snake: Snake): void {
  const length = snake.body.length;
  ask(game, 'afterMove', game, snake);
  if (snake.body.length >= length) return;
  snake.tailCameFrom = snake.body[snake.body.length - 1];
  game.events.push({ type: 'cut', at: snake.body[0] });
}

/** An item counts as eaten when a feature takes it off the board as the head enters. */
function eat(game: Game, snake: Snake): void {
  const item = snake.alive ? itemAt(game, snake.body[0]) : undefined;
  if (!item) return;
  ask(game, 'onEnter', game, snake, item);
  if (game.items.includes(item)) return;
  game.events.push({ type: 'eat', kind: item.kind, at: item.at });
  if (item.kind !== 'apple') return;
  snake.applesEaten += 1;
  game.applesInLevel += 1;
  game.applesOwed += 1;
  ask(game, 'onAppleEaten', game, snake);
}

/**
 * Ends the game if it is over; otherwise changes level if asked to, and replaces apples. Snakes
 * restart only now, so that making room for one takes nothing from under the other's nose.
 */
function conclude(game: Game, died: Snake[]): Snake[] {
  const { nextLevel, end } = game.pending;
  game.pending = {};
  const isOver = end !== undefined || game.snakes.some((snake) => !snake.alive);
  if (isOver) {
    const winner = game.snakes.length > 1 ? ask(game, 'winner', game) : undefined;
    finish(game, end ?? game.reason, winner);
    return [];
  }
  if (died.length > 0) restartSnakes(game, died);
  if (nextLevel) {
    beginNextLevel(game);
    return game.snakes;
  }
  if (game.applesOwed > 0) {
    const filler = findFiller(game);
    if (filler) finish(game, 'The snake fills the board.', filler);
    else spawnOwedApples(game);
    clearStarts(game, died);
  }
  return died;
}

/** The snake that fills every open cell. Its newest segment may still lie on its tail. */
function findFiller(game: Game): Snake | undefined {
  const openCells = countOpenCells(game);
  // A coiled snake that walls have shut in is long enough too, but it has filled nothing.
  return game.snakes.find(
    ({ body }) => body.length >= openCells && new Set(body.map(keyOf)).size >= openCells - 1,
  );
}

function finish(game: Game, reason: string, winner: Snake | undefined): void {
  game.status = winner ? 'won' : 'lost';
  game.reason = reason;
  game.waiting = false;
  if (winner) game.winner = winner.player;
  game.events.push({ type: winner ? 'win' : 'lose', at: (winner ?? game.snakes[0]).body[0] });
}
