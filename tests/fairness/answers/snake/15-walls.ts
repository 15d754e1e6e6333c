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
];
