export const wrong = [
  {
    mistake: 'lays a trap on any free cell',
    fills: ["addItem(game, 'trap', pickRandom(game, freeCells(game)));", null],
    says: 'within 3 cells ahead of a head',
  },
  {
    mistake: 'compares cells with includes',
    fills: [
      `const ahead = cellsAhead(game, game.snakes[0], 3);
      addItem(game, 'trap', pickRandom(game, freeCells(game).filter((cell) => !ahead.includes(cell))));`,
      null,
    ],
    says: 'within 3 cells ahead of a head',
  },
  {
    mistake: 'looks only at the first snake',
    fills: [
      `let cells = freeCells(game);
      for (const ahead of cellsAhead(game, game.snakes[0], 3)) cells = cells.filter((cell) => !sameCell(cell, ahead));
      addItem(game, 'trap', pickRandom(game, cells));`,
      null,
    ],
    says: 'Go through all of game.snakes',
  },
  {
    mistake: 'dies on any item',
    fills: [null, "if (itemAt(game, snake.body[0])) kill(snake, 'Trapped.');"],
    says: "Check that item.kind is 'trap'",
  },
];

export const right = [
  {
    style: 'collects the safe cells in a loop',
    fills: [
      `const safe = [];
       for (const cell of freeCells(game)) {
         const isAhead = game.snakes.some((snake) => cellsAhead(game, snake, 3).some((it) => sameCell(it, cell)));
         if (!isAhead) safe.unshift(cell);
       }
       if (safe.length > 0) addItem(game, 'trap', pickRandom(game, safe));`,
      "if (itemAt(game, snake.body[0])?.kind === 'trap') kill(snake);",
    ],
  },
];
