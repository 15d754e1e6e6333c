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
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const time = ms - game.level * 10;
       if (time < 60) {
         return 60;
       }
       return time;`,
      `const starts = extraWallStarts(game);
       for (let i = 0; i < game.level && i < starts.length; i++) {
         for (let count = 0; count < 3; count++) {
           const cell = step(starts[i], 'right', count);
           addItem(game, 'wall', cell);
         }
       }`,
      `if (game.level >= 2) {
         const ahead = cellsAhead(game, snake, 3);
         if (ahead.length > 0) {
           return ahead[ahead.length - 1];
         }
       }
       return snake.body[0];`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const quicker = ms - [0, 10, 20, 30][game.level];
       return quicker > 60 ? quicker : 60;`,
      `extraWallStarts(game)
         .filter((_, n) => n < game.level)
         .flatMap(({ x, y }) => [2, 1, 0].map((dx) => ({ x: x + dx, y })))
         .forEach((cell) => addItem(game, 'wall', cell));`,
      `const lead = game.level > 1 ? cellsAhead(game, snake, 3) : [];
       return lead.reduce((_, further) => further, snake.body[0]);`,
    ],
  },
];
