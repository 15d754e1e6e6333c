export const wrong = [
  {
    mistake: 'makes each wall one cell too long',
    fills: [
      `for (const wall of wallsOf(game)) {
         for (let n = 0; n <= wall.length; n++) addItem(game, 'wall', step(wall.from, wall.direction, n));
       }`,
      null,
    ],
    says: 'Each wall covers wall.length cells',
  },
  {
    mistake: 'counts from 1',
    fills: [
      `for (const wall of wallsOf(game)) {
         for (let n = 1; n <= wall.length; n++) addItem(game, 'wall', step(wall.from, wall.direction, n));
       }`,
      null,
    ],
    says: 'There should be a wall at (3, 2)',
  },
  {
    mistake: 'does not check for an empty cell',
    fills: [null, "if (itemAt(game, snake.body[0]).kind === 'wall') kill(snake, 'Ouch.');"],
    says: 'the value in front of .kind is undefined',
  },
  {
    mistake: 'kills on any item',
    fills: [null, "if (itemAt(game, snake.body[0]) !== undefined) kill(snake, 'Ouch.');"],
    says: "Check that the item's kind is 'wall'",
  },
];

export const right = [
  {
    style: 'walks along each wall, and searches the items',
    fills: [
      `for (const { from, direction, length } of wallsOf(game)) {
         let cell = from;
         for (let left = length; left > 0; left--) {
           addItem(game, 'wall', cell);
           cell = step(cell, direction);
         }
       }`,
      "if (itemsOf(game, 'wall').some((wall) => sameCell(wall.at, snake.body[0]))) kill(snake);",
    ],
    imports: ['itemsOf', 'sameCell'],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const walls = wallsOf(game);
       for (let i = 0; i < walls.length; i++) {
         const wall = walls[i];
         for (let count = 0; count < wall.length; count++) {
           const cell = step(wall.from, wall.direction, count);
           addItem(game, 'wall', cell);
         }
       }`,
      `const head = snake.body[0];
       const item = itemAt(game, head);
       if (item !== undefined && item.kind === 'wall') {
         kill(snake, 'Bonk! That was a wall.');
       }`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `wallsOf(game)
         .flatMap(({ from, direction, length }) => bricks(from, direction, length))
         .forEach((cell) => addItem(game, 'wall', cell));`,
      `const [{ x, y }] = snake.body;
       if (game.items.some(({ kind, at }) => kind === 'wall' && at.x === x && at.y === y)) {
         kill(snake, 'Bonk! Bricks beat scales.');
       }`,
    ],
    after: `function bricks(from: Cell, way: Direction, left: number): Cell[] {
         return left <= 0 ? [] : [...bricks(step(from, way), way, left - 1), from];
       }`,
  },
];
