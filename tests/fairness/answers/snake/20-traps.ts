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
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const free = freeCells(game);
       const fairCells = [];
       for (let i = 0; i < free.length; i++) {
         if (!isAheadOfASnake(game, free[i].x, free[i].y)) {
           fairCells.push(free[i]);
         }
       }
       const chosen = pickRandom(game, fairCells);
       addItem(game, 'trap', chosen);`,
      `const head = snake.body[0];
       const item = itemAt(game, head);
       if (item !== undefined && item.kind === 'trap') {
         kill(snake, 'Snap! A trap got you.');
       }`,
    ],
    after: `/** True if this place is one of the 3 cells ahead of any snake. */
       function isAheadOfASnake(game: Game, x: number, y: number): boolean {
         for (let i = 0; i < game.snakes.length; i++) {
           const ahead = cellsAhead(game, game.snakes[i], 3);
           for (let j = 0; j < ahead.length; j++) {
             if (sameCell(ahead[j], { x: x, y: y })) {
               return true;
             }
           }
         }
         return false;
       }`,
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const banned = new Set(game.snakes.flatMap((snake) => cellsAhead(game, snake, 3)).map(tag));
       const [luckiest] = freeCells(game)
         .filter((cell) => !banned.has(tag(cell)))
         .map((cell) => ({ cell, ticket: Math.random() }))
         .sort((a, b) => a.ticket - b.ticket);
       if (luckiest) addItem(game, 'trap', luckiest.cell);`,
      `const traps = itemsOf(game, 'trap').map(({ at }) => tag(at));
       if (traps.includes(tag(snake.body[0]))) kill(snake, 'SNAP!');`,
    ],
    imports: ['itemsOf'],
    after: `function tag(cell: { x: number; y: number }): string {
         return [cell.x, cell.y].join('/');
       }`,
  },
];
