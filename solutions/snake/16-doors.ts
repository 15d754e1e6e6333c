// Step 16: after enough apples, open a door that leads to the next level.
// Example: on level 0, apple number 15 opens a door: # # D # #. The gap D leads to level 1.
//
// Check it:  npm test -- step16
// Play it:   http://localhost:5173/?step=16

import { addItem, distance, isOnBoard, itemsOf, nextLevel, step } from '#snake';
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
  // >>> check each segment of each snake in game.snakes. Near means a distance of 3 or less.
  for (const snake of game.snakes) {
    for (const part of snake.body) {
      if (distance(part, cell) <= 3) return true;
    }
  }
  return false;
  // <<<
}

/** Runs after every move. game.applesInLevel counts the apples eaten on this level. */
export function afterTick(game: Game): void {
  // >>> stop if the level has no door, there are too few apples, a door is open, or a snake
  // > is near. If not, add a 'door' on the gap and a 'wall' on each post. Use doorOf(game).
  if (game.level >= APPLES_NEEDED.length) return;
  if (game.applesInLevel < APPLES_NEEDED[game.level]) return;
  if (itemsOf(game, 'door').length > 0) return;

  const door = doorOf(game);
  if (isSnakeNear(game, door.gap)) return;
  for (const post of door.posts) {
    if (isSnakeNear(game, post)) return;
  }

  addItem(game, 'door', door.gap);
  for (const post of door.posts) {
    addItem(game, 'wall', post);
  }
  // <<<
}

/** Runs when the head moves onto an item of any kind. */
export function onEnter(game: Game, snake: Snake, item: Item): void {
  // >>> if item.kind is 'door', go to the next level.
  if (item.kind === 'door') {
    nextLevel(game);
  }
  // <<<
}
