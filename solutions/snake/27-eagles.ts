// Step 27: send an eagle after the snake every 15 seconds.
// Example: an eagle at (0, 4) hunts a head at (9, 6), so it may fly to (1, 4) next.
//
// Check it:  npm test -- step27
// Play it:   http://localhost:5173/?step=27

import {
  addItem,
  ask,
  cellsAhead,
  distance,
  itemsOf,
  kill,
  moveItem,
  pickRandom,
  removeItem,
  sameCell,
} from '#snake';
import type { Cell, Game, Item, Snake } from '#snake';

/** Where an eagle is heading: the nearest head, until step 28. This one is already written. */
function targetOf(game: Game, eagle: Item): Cell {
  let prey = game.snakes[0];
  for (const snake of game.snakes) {
    if (distance(snake.body[0], eagle.at) < distance(prey.body[0], eagle.at)) prey = snake;
  }
  return ask(game, 'eagleTarget', game, prey);
}

/** The edge cells that are well away from every snake's path. This one is already written. */
function entrances(game: Game): Cell[] {
  const edge: Cell[] = [];
  for (let x = 0; x < game.width; x++) edge.push({ x: x, y: 0 }, { x: x, y: game.height - 1 });
  for (let y = 1; y < game.height - 1; y++) edge.push({ x: 0, y: y }, { x: game.width - 1, y: y });
  const paths = game.snakes.flatMap((snake) => [snake.body[0], ...cellsAhead(game, snake, 3)]);
  const gaps = edge.map((cell) => Math.min(...paths.map((other) => distance(cell, other))));
  // A small board may have no cell 6 away. Then the furthest ones will do.
  const enough = Math.min(6, Math.max(...gaps));
  return edge.filter((_cell, index) => gaps[index] >= enough);
}

/** The cell that is one move closer to the target. On the target itself, it is that same cell. */
function towards(from: Cell, target: Cell): Cell {
  // >>> change x or y by 1, but not both.
  const across = target.x - from.x;
  const down = target.y - from.y;
  if (Math.abs(across) > Math.abs(down)) return { x: from.x + Math.sign(across), y: from.y };
  return { x: from.x, y: from.y + Math.sign(down) };
  // <<<
}

/** Runs at the start of every tick. game.memory.nextEagleAt starts at 15000, and is yours to set. */
export function beforeTick(game: Game): void {
  // >>> on every second tick, move each eagle one cell towards targetOf(game, eagle).
  // > Once game.timeMs reaches nextEagleAt, add an 'eagle' at a random entrance for 8000 ms,
  // > and move nextEagleAt on by 15000.
  if (game.ticks % 2 === 0) {
    for (const eagle of itemsOf(game, 'eagle')) {
      moveItem(eagle, towards(eagle.at, targetOf(game, eagle)));
    }
  }
  if (game.timeMs >= game.memory.nextEagleAt) {
    addItem(game, 'eagle', pickRandom(game, entrances(game)), 8000);
    game.memory.nextEagleAt += 15000;
  }
  // <<<
}

/** Runs when the snake has moved. eagle.cameFrom is undefined unless it moved in this tick. */
export function checkCrash(game: Game, snake: Snake): void {
  // >>> kill the snake if an eagle is on its head, or if the two have just swapped cells.
  const head = snake.body[0];
  for (const eagle of itemsOf(game, 'eagle')) {
    const haveSwapped =
      eagle.cameFrom !== undefined &&
      sameCell(eagle.cameFrom, head) &&
      sameCell(eagle.at, snake.cameFrom);
    if (sameCell(eagle.at, head) || haveSwapped) {
      kill(snake, 'An eagle caught the snake.');
    }
  }
  // <<<
}

/** Runs when a snake is put on the board, as after a lost life. */
export function onSnakeStart(game: Game): void {
  // >>> a new life should be safe, so remove every eagle.
  for (const eagle of itemsOf(game, 'eagle')) {
    removeItem(game, eagle);
  }
  // <<<
}
