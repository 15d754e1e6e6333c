export const wrong = [
  {
    mistake: 'starts from 140, and not from ms',
    fills: ['return Math.max(60, 140 - 10 * game.level);', null, null],
    says: 'Start from ms',
  },
  {
    mistake: 'builds every extra wall on every level',
    fills: [
      null,
      "for (const start of extraWallStarts(game)) for (const count of [0, 1, 2]) addItem(game, 'wall', step(start, 'right', count));",
      null,
    ],
    says: 'Build game.level walls',
  },
  {
    mistake: 'takes the third cell ahead even at an edge',
    fills: [
      null,
      null,
      'return game.level < 2 ? snake.body[0] : (cellsAhead(game, snake, 3)[2] ?? snake.body[0]);',
    ],
    says: 'fewer than 3 cells here',
  },
];

export const right = [
  {
    style: 'counts with an index, and uses pop',
    fills: [
      'const shorter = ms - game.level * 10; return shorter < 60 ? 60 : shorter;',
      `for (let index = 0; index < game.level; index++) {
         const { x, y } = extraWallStarts(game)[index];
         for (const across of [2, 1, 0]) addItem(game, 'wall', { x: x + across, y });
       }`,
      'return (game.level >= 2 && cellsAhead(game, snake, 3).pop()) || snake.body[0];',
    ],
  },
];
