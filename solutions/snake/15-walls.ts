// Step 15: build four walls on each level. The snake dies when it hits a wall.
// Example: a wall starts at (4, 4), goes 'right' and has length 3. It ends at (6, 4).
//
// Check it:  npm test -- step15
// Play it:   http://localhost:5173/?step=15

import { addItem, itemAt, kill, step } from '#snake';
import type { Cell, Direction, Game, Snake } from '#snake';

/** A straight wall has a first cell, a direction and a number of cells. */
interface Wall {
  from: Cell;
  direction: Direction;
  length: number;
}

/** Returns this level's four walls. You do not need to read this. Your work is below it. */
function wallsOf(game: Game): Wall[] {
  const left = Math.floor(game.width / 4);
  const right = game.width - 1 - left;
  const top = Math.floor(game.height / 4);
  const bottom = game.height - 1 - top;
  const across = Math.floor(game.width / 5);
  const down = Math.floor(game.height / 5);
  // The direction of each wall from its corner: top left, top right, bottom right, bottom left.
  const arrangements: Direction[][] = [
    ['right', 'left', 'left', 'right'],
    ['down', 'down', 'up', 'up'],
    ['right', 'down', 'left', 'up'],
    ['down', 'left', 'up', 'right'],
  ];
  const corners = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  return arrangements[game.level].map((direction, index) => {
    const isAcross = direction === 'left' || direction === 'right';
    return { from: corners[index], direction: direction, length: isAcross ? across : down };
  });
}

/** Runs at the start of each level, while the board is still empty. */
export function buildLevel(game: Game): void {
  // >>> for each wall in wallsOf(game), add a 'wall' item on each of its cells.
  for (const wall of wallsOf(game)) {
    for (let count = 0; count < wall.length; count++) {
      addItem(game, 'wall', step(wall.from, wall.direction, count));
    }
  }
  // <<<
}

/** Runs after the snake has moved one cell. The head is snake.body[0]. */
export function checkCrash(game: Game, snake: Snake): void {
  // >>> if the item on the head's cell is a 'wall', kill the snake.
  const item = itemAt(game, snake.body[0]);
  if (item !== undefined && item.kind === 'wall') {
    kill(snake, 'The snake hit a wall.');
  }
  // <<<
}
