// Step 27: send an eagle after the snake every 15 seconds.
// Example: an eagle at (0, 4) hunts a head at (9, 6), so its next move is to (1, 4).
//
// Check it:  npm test -- step27
// Play it:   http://localhost:5173/?step=27

import {
  addItem,
  ask,
  distance,
  itemsOf,
  kill,
  moveItem,
  pickRandom,
  removeItem,
  sameCell,
} from '#snake';
import type { Cell, Game, Snake } from '#snake';

/** The snake whose head is closest to a cell. This one is already written. */
function nearestSnake(game: Game, cell: Cell): Snake {
  return game.snakes.reduce((best, snake) =>
    distance(snake.body[0], cell) < distance(best.body[0], cell) ? snake : best,
  );
}

/** The edge cells that are well away from every head. This one is already written. */
function entrances(game: Game): Cell[] {
  const edge: Cell[] = [];
  for (let x = 0; x < game.width; x++) edge.push({ x: x, y: 0 }, { x: x, y: game.height - 1 });
  for (let y = 0; y < game.height; y++) edge.push({ x: 0, y: y }, { x: game.width - 1, y: y });
  return edge.filter((cell) => distance(nearestSnake(game, cell).body[0], cell) >= 6);
}

/** The cell one move closer to the target. */
function towards(from: Cell, target: Cell): Cell {
  // >>> move one cell across or one cell down, whichever way the target is further.
  const across = target.x - from.x;
  const down = target.y - from.y;
  if (Math.abs(across) >= Math.abs(down)) return { x: from.x + Math.sign(across), y: from.y };
  return { x: from.x, y: from.y + Math.sign(down) };
  // <<<
}

/** Runs at the start of every tick. game.memory.nextEagleAt starts at 15000, and is yours to set. */
export function beforeTick(game: Game): void {
  // >>> when game.ticks is even, move each eagle towards ask(game, 'eagleTarget', game, prey),
  // > where prey is its nearest snake. When an eagle is due, add one at an entrance for 8000 ms.
  if (game.ticks % 2 === 0) {
    for (const eagle of itemsOf(game, 'eagle')) {
      const target = ask(game, 'eagleTarget', game, nearestSnake(game, eagle.at));
      moveItem(eagle, towards(eagle.at, target));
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
