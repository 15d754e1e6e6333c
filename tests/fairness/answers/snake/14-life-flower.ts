export const wrong = [
  {
    mistake: 'picks any cell, free or not',
    fills: [
      `const cell = { x: randomInt(game, 0, game.width - 1), y: randomInt(game, 0, game.height - 1) };
       if (totalApples(game) >= game.memory.nextFlowerAt) addItem(game, 'flower', cell, 2500);`,
      null,
    ],
    says: 'is under the snake',
  },
  {
    mistake: 'waits until 13 is passed',
    fills: [
      `if (totalApples(game) > game.memory.nextFlowerAt) {
         addItem(game, 'flower', randomFreeCell(game), 2500);
         game.memory.nextFlowerAt = totalApples(game) + randomInt(game, 1, 15);
       }`,
      null,
    ],
    says: 'After the 13th apple, the number of flowers should be 1',
  },
  {
    mistake: 'forgets to add the apples so far',
    fills: [
      `if (totalApples(game) >= game.memory.nextFlowerAt) {
         addItem(game, 'flower', randomFreeCell(game), 2500);
         game.memory.nextFlowerAt = randomInt(game, 1, 15);
       }`,
      null,
    ],
    says: 'the apples so far plus a random number',
  },
  {
    mistake: 'rolls 0 to 14',
    fills: [
      `if (totalApples(game) >= game.memory.nextFlowerAt) {
         addItem(game, 'flower', randomFreeCell(game), 2500);
         game.memory.nextFlowerAt = totalApples(game) + randomInt(game, 0, 14);
       }`,
      null,
    ],
    says: 'It should be 1 to 15 apples later',
  },
  {
    mistake: 'gives the time in seconds',
    fills: [
      `if (totalApples(game) >= game.memory.nextFlowerAt) {
         addItem(game, 'flower', randomFreeCell(game), 2.5);
         game.memory.nextFlowerAt = totalApples(game) + randomInt(game, 1, 15);
       }`,
      null,
    ],
    says: 'should be 2500. Yours is 2.5',
  },
  {
    mistake: 'gives a life for any item',
    fills: [
      null,
      `removeItem(game, item);
       snake.lives += 1;`,
    ],
    says: "Check that item.kind is 'flower'",
  },
];

export const right = [
  {
    style: 'returns early, and rolls from 0',
    fills: [
      `if (totalApples(game) < game.memory.nextFlowerAt) return;
       game.memory.nextFlowerAt += 1 + randomInt(game, 0, 14);
       addItem(game, 'flower', randomFreeCell(game), 2.5 * 1000);`,
      `if (item.kind !== 'flower') return;
       snake.lives++;
       removeItem(game, item);`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const eaten = totalApples(game);
       if (eaten >= game.memory.nextFlowerAt) {
         const cell = randomFreeCell(game);
         addItem(game, 'flower', cell, 2500);
         const wait = randomInt(game, 1, 15);
         game.memory.nextFlowerAt = eaten + wait;
       }`,
      `if (item.kind === 'flower') {
         snake.lives = snake.lives + 1;
         removeItem(game, item);
       }`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const eaten = totalApples(game);
       const { memory } = game;
       if (memory.nextFlowerAt > eaten) return;
       memory.nextFlowerAt = eaten + 1 + Math.floor(Math.random() * 15);
       addItem(game, 'flower', randomFreeCell(game), 2.5 * 1000);`,
      `if (item.kind !== 'flower') return;
       ++snake.lives;
       removeItem(game, item);`,
    ],
  },
];
