export const wrong = [
  {
    mistake: 'picks any cell, free or not',
    fills: [
      `const cell = { x: randomInt(game, 0, game.width - 1), y: randomInt(game, 0, game.height - 1) };
       if (totalApples(game) % 5 === 0) addItem(game, 'booster', cell, 5000);`,
      null,
    ],
    imports: ['randomInt'],
    says: 'is under the snake',
  },
  {
    mistake: 'offers a booster only once',
    fills: [
      "if (totalApples(game) === 5) addItem(game, 'booster', randomFreeCell(game), 5000);",
      null,
    ],
    says: 'After apple 10, the number of boosters should be 1',
  },
  {
    mistake: 'counts points, not apples',
    fills: [
      "if (game.snakes[0].score % 5 === 0) addItem(game, 'booster', randomFreeCell(game), 5000);",
      null,
    ],
    says: 'Count with totalApples(game), not the score',
  },
  {
    mistake: 'gives the time in seconds',
    fills: [
      "if (totalApples(game) % 5 === 0) addItem(game, 'booster', randomFreeCell(game), 5);",
      null,
    ],
    says: 'should be 5000. Yours is 5',
  },
  {
    mistake: 'leaves the booster on the board',
    fills: [null, "if (item.kind === 'booster') snake.score += 3;"],
    says: 'Take it away with removeItem',
  },
  {
    mistake: 'scores 3 for any item',
    fills: [
      null,
      `removeItem(game, item);
       snake.score += 3;`,
    ],
    says: "Check that item.kind is 'booster'",
  },
  {
    mistake: 'lists the counts in the examples',
    isHunted: false,
    fills: [
      `const n = totalApples(game);
       if (n === 5 || n === 10 || n === 15 || n === 20) addItem(game, 'booster', randomFreeCell(game), 5000);`,
      null,
    ],
    says: 'After apple 25',
  },
];

export const right = [
  {
    style: 'returns early, and checks the cell itself',
    fills: [
      `if (!Number.isInteger(totalApples(game) / 5)) return;
       const cell = randomFreeCell(game);
       if (cell) addItem(game, 'booster', cell, 5 * 1000);`,
      `if (item.kind !== 'booster') return;
       snake.score = snake.score + 3;
       removeItem(game, item);`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const eaten = totalApples(game);
       if (eaten % 5 === 0) {
         const cell = randomFreeCell(game);
         addItem(game, 'booster', cell, 5000);
       }`,
      `if (item.kind === 'booster') {
         snake.score = snake.score + 3;
         removeItem(game, item);
       }`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `if (!/[05]$/.test(String(totalApples(game)))) return;
       addItem(game, 'booster', pickRandom(game, freeCells(game)), 5 * 1000);`,
      `switch (item.kind) {
         case 'booster':
           snake.score += 3;
           removeItem(game, item);
           break;
       }`,
    ],
    imports: ['pickRandom', 'freeCells'],
  },
];
