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
  todo,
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
  // TODO: move one cell across or one cell down, whichever way the target is further.
  todo();
}

/** Runs at the start of every tick. game.memory.nextEagleAt starts at 15000, and is yours to set. */
export function beforeTick(game: Game): void {
  // TODO: when game.ticks is even, move each eagle towards ask(game, 'eagleTarget', game, prey),
  // where prey is its nearest snake. When an eagle is due, add one at an entrance for 8000 ms.
  todo();
}

/** Runs when the snake has moved. eagle.cameFrom is undefined unless it moved in this tick. */
export function checkCrash(game: Game, snake: Snake): void {
  // TODO: kill the snake if an eagle is on its head, or if the two have just swapped cells.
  todo();
}

/** Runs when a snake is put on the board, as after a lost life. */
export function onSnakeStart(game: Game): void {
  // TODO: a new life should be safe, so remove every eagle.
  todo();
}
