// Step 16: after enough apples, open a door that leads to the next level.
// Example: on level 0, apple number 15 opens a door: # # D # #. The gap D leads to level 1.
//
// Check it:  npm test -- step16
// Play it:   http://localhost:5173/?step=16

import { addItem, distance, isOnBoard, itemsOf, nextLevel, step, todo } from '#snake';
import type { Cell, Game, Item, Snake } from '#snake';

/** How many apples open the door on levels 0, 1 and 2. Level 3 has no door. */
const APPLES_NEEDED = [15, 27, 39];

/** Returns this level's gap and posts. You do not need to read this. Your work is below it. */
function doorOf(game: Game): { gap: Cell; posts: Cell[] } {
  const middle = { x: Math.floor(game.width / 2), y: Math.floor(game.height / 2) };
  const gaps = [
    { x: middle.x, y: 1 },
    { x: game.width - 2, y: middle.y },
    { x: middle.x, y: game.height - 2 },
  ];
  const gap = gaps[game.level];
  if (gap === undefined) throw new Error('This level has no door. Check game.level before doorOf.');
  const along = game.level === 1 ? 'down' : 'right';
  const posts = [-2, -1, 1, 2].map((count) => step(gap, along, count));
  return { gap: gap, posts: posts.filter((post) => isOnBoard(game, post)) };
}

/** Returns true if any segment of any snake is near this cell. */
function isSnakeNear(game: Game, cell: Cell): boolean {
  // TODO: check each segment of each snake in game.snakes. Near means a distance of 3 or less.
  todo();
}

/** Runs after every move. game.applesInLevel counts the apples eaten on this level. */
export function afterTick(game: Game): void {
  // TODO: stop if the level has no door, there are too few apples, a door is open, or a snake
  // is near. If not, add a 'door' on the gap and a 'wall' on each post. Use doorOf(game).
  todo();
}

/** Runs when the head moves onto an item of any kind. */
export function onEnter(game: Game, snake: Snake, item: Item): void {
  // TODO: if item.kind is 'door', go to the next level.
  todo();
}
