import { demandSnake, kill } from './actions.ts';
import { countOpenCells, itemAt, travel } from './board.ts';
import { isOnBoard, sameCell, step } from './cells.ts';
import { ask, contextOf } from './context.ts';
import { spawnOwedApples } from './items.ts';
import { beginNextLevel, restartSnakes } from './start.ts';
import type { Cell, Game, Snake } from './state.ts';

/** Moves one snake by one cell at once, colliding and eating as usual. It takes no game time. */
export function moveNow(game: Game, snake: Snake): void {
  contextOf(game, 'moveNow');
  demandSnake('moveNow', snake);
  if (game.status === 'playing') moveSnakes(game, [snake], [snake]);
}

/** The phases of a move. `exposed` are the snakes that can crash: the movers, and any resting. */
export function moveSnakes(game: Game, movers: Snake[], exposed: Snake[]): void {
  const bodiesBefore = game.snakes.map((snake) => snake.body);
  for (const snake of exposed) snake.cameFrom = snake.body[0];
  for (const snake of movers) takeTurn(game, snake);
  const nextCells = movers.map((snake) => travel(game, snake.body[0], snake.direction));
  for (const [index, snake] of movers.entries()) advance(game, snake, nextCells[index]);
  detectCollisions(game, exposed);
  const dead = resolveDeaths(game, bodiesBefore);
  const survivors = movers.filter((snake) => !dead.includes(snake));
  for (const snake of survivors) settle(game, snake);
  for (const snake of survivors) eat(game, snake);
  // A feature may also kill a snake for what it has just entered.
  if (survivors.some((snake) => !snake.alive)) resolveDeaths(game, bodiesBefore, dead);
  conclude(game);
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
  snake.body = [cell, ...snake.body.slice(0, -1)];
}

/** Every snake has moved and none is put back yet, so all are judged on the same picture. */
function detectCollisions(game: Game, exposed: Snake[]): void {
  const onBoard = exposed.filter((snake) => isOnBoard(game, snake.body[0]));
  for (const snake of exposed) {
    if (!onBoard.includes(snake)) kill(snake, 'The snake left the board.');
  }
  for (const snake of onBoard) ask(game, 'checkCrash', game, snake);
}

function resolveDeaths(game: Game, bodiesBefore: Cell[][], resolved: Snake[] = []): Snake[] {
  const dead = game.snakes.filter((snake) => !snake.alive && !resolved.includes(snake));
  for (const snake of dead) {
    kill(snake);
    game.reason = snake.crash?.reason ?? '';
    snake.body = bodiesBefore[game.snakes.indexOf(snake)];
    snake.tailCameFrom = snake.body[snake.body.length - 1];
    snake.cameFrom = snake.body[0];
    game.events.push({ type: 'die', at: snake.body[0] });
  }
  for (const snake of dead) {
    ask(game, 'onDeath', game, snake);
    if (!snake.alive) snake.lives = 0;
  }
  const revived = dead.filter((snake) => snake.alive);
  if (revived.length > 0) restartSnakes(game, revived);
  return dead;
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

/** Ends the game if it is over; otherwise changes level if asked to, and replaces apples. */
export function conclude(game: Game): void {
  const { nextLevel, end } = game.pending;
  game.pending = {};
  if (game.status !== 'playing') return;
  if (end !== undefined || game.snakes.some((snake) => !snake.alive)) {
    const winner = game.snakes.length > 1 ? ask(game, 'winner', game) : undefined;
    finish(game, end ?? game.reason, winner);
  } else if (nextLevel) {
    beginNextLevel(game);
  } else if (game.applesOwed > 0) {
    const openCells = countOpenCells(game);
    // A coiled snake that walls have shut in is long enough too, but it has filled nothing.
    const filler = game.snakes.find(
      ({ body }) => body.length >= openCells && distinctCells(body) >= openCells - 1,
    );
    if (filler) finish(game, 'The snake fills the board.', filler);
    else spawnOwedApples(game);
  }
}

function distinctCells(body: Cell[]): number {
  return new Set(body.map(({ x, y }) => `${x},${y}`)).size;
}

function finish(game: Game, reason: string, winner: Snake | undefined): void {
  game.status = winner ? 'won' : 'lost';
  game.reason = reason;
  game.waiting = false;
  if (winner) game.winner = winner.player;
  game.events.push({ type: winner ? 'win' : 'lose', at: (winner ?? game.snakes[0]).body[0] });
}
