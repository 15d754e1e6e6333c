// Step 16: after enough apples, open a door that leads to the next level.
// Example: on level 0 the 15th apple opens a door, # # D # #, and its gap leads to level 1.
//
// Check it:  npm test -- step16
// Play it:   http://localhost:5173/?step=16

import { addItem, distance, isOnBoard, itemsOf, nextLevel, step } from '#snake';
import type { Cell, Game, Item, Snake } from '#snake';

/** The apples that open the door on levels 0, 1 and 2. Level 3 has no door. */
const APPLES_NEEDED = [15, 27, 39];

/** This level's gap and posts. Already written: you need not read it. Your part is further down. */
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

/** True if any part of any snake is within 3 cells of this one. */
function isSnakeNear(game: Game, cell: Cell): boolean {
  // >>> return true if any cell of any snake in game.snakes is at a distance of 3 or less.
  for (const snake of game.snakes) {
    for (const part of snake.body) {
      if (distance(part, cell) <= 3) return true;
    }
  }
  return false;
  // <<<
}

/** Runs at the end of every tick. game.applesInLevel counts the apples eaten on this level. */
export function afterTick(game: Game): void {
  // >>> open the door when it is due, is not open yet, and no snake is near its gap or posts.
  // > doorOf(game) says where. The gap is a 'door' item, and each post is a 'wall' item.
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

/** Runs when the head enters a cell that holds an item of any kind. */
export function onEnter(game: Game, snake: Snake, item: Item): void {
  // >>> if it is a 'door', go to the next level.
  if (item.kind === 'door') {
    nextLevel(game);
  }
  // <<<
}
