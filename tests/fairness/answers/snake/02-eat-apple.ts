export const wrong = [
  {
    mistake: 'always gives the same cell',
    fills: ['return { x: 0, y: 0 };', null],
    says: 'should pick a random cell',
  },
  {
    mistake: 'forgets return',
    fills: ['randomFreeCell(game);', null],
    says: 'appleCell returned nothing',
  },
  {
    mistake: 'picks any cell, free or not',
    fills: [
      'return { x: randomInt(game, 0, game.width - 1), y: randomInt(game, 0, game.height - 1) };',
      null,
    ],
    says: 'It should return a free cell',
    imports: ['randomInt'],
  },
  {
    mistake: 'scores but leaves the apple',
    fills: [null, "if (item.kind === 'apple') snake.score += 1;"],
    says: 'Take it away with removeItem',
  },
  {
    mistake: 'sets the score instead of adding to it',
    fills: [
      null,
      `if (item.kind === 'apple') {
         removeItem(game, item);
         snake.score = 1;
       }`,
    ],
    says: 'the score should be 8. Yours is 1',
  },
  {
    mistake: 'eats every kind of item',
    fills: [
      null,
      `removeItem(game, item);
       snake.score += 1;`,
    ],
    says: "Check that item.kind is 'apple'",
  },
];

export const right = [
  {
    style: 'picks from the list of free cells, and filters the items',
    fills: [
      'return pickRandom(game, freeCells(game));',
      `if (item.kind !== 'apple') return;
       snake.score++;
       game.items = game.items.filter((other) => other !== item);`,
    ],
    imports: ['freeCells', 'pickRandom'],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const freeCell = randomFreeCell(game);
       return freeCell;`,
      `if (item.kind === 'apple') {
         snake.score = snake.score + 1;
         removeItem(game, item);
       }`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const spots = freeCells(game).reverse();
       return spots.length ? spots[Math.floor(Math.random() * spots.length)] : undefined;`,
      `const worth = MENU[item.kind];
       if (!worth) return;
       snake.score += worth;
       removeItem(game, item);`,
    ],
    imports: ['freeCells'],
    after: `const MENU: { [kind: string]: number | undefined } = { apple: 1 };`,
  },
];
