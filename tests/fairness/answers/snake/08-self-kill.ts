export const wrong = [
  {
    mistake: 'compares the head with itself',
    fills: [
      `for (const cell of snake.body) {
         if (sameCell(cell, snake.body[0])) kill(snake, 'Ouch.');
       }`,
    ],
    says: 'Is the head being compared with itself?',
  },
  {
    mistake: 'compares cells with ===',
    fills: [
      `for (let i = 1; i < snake.body.length; i++) {
         if (snake.body[i] === snake.body[0]) kill(snake, 'Ouch.');
       }`,
    ],
    says: 'Compare cells with sameCell',
  },
  {
    mistake: 'stops before the last segment',
    fills: [
      `for (let i = 1; i < snake.body.length - 1; i++) {
         if (sameCell(snake.body[i], snake.body[0])) kill(snake, 'Ouch.');
       }`,
    ],
    says: 'Does your loop reach the last segment?',
  },
  {
    mistake: 'counts the cell that the tail has left',
    fills: [
      `for (const cell of [...snake.body.slice(1), snake.tailCameFrom]) {
         if (sameCell(cell, snake.body[0])) kill(snake, 'Ouch.');
       }`,
    ],
    says: 'The tail had already left that cell',
  },
  {
    mistake: 'goes by the sizes in the examples',
    isHunted: false,
    fills: [
      `const bites = snake.body.slice(1).some((part) => sameCell(part, snake.body[0]));
       if (bites && game.width < 8 && snake.body.length < 11) kill(snake, 'Ouch.');`,
    ],
    says: 'should have died',
  },
];

export const right = [
  {
    style: 'counts the segments on the cell, and sets alive',
    fills: [
      `const { x, y } = snake.body[0];
       if (snake.body.filter((cell) => cell.x === x && cell.y === y).length > 1) snake.alive = false;`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const head = snake.body[0];
       for (let i = 1; i < snake.body.length; i++) {
         if (sameCell(head, snake.body[i])) {
           kill(snake, 'Ouch! You bit yourself.');
           return;
         }
       }`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const spots = snake.body.map(({ x, y }) => \`\${x}:\${y}\`);
       if (spots.lastIndexOf(spots[0]) > 0) kill(snake, 'Ouroboros!');`,
    ],
  },
];

export const equivalent = {
  'for (let index = 2; index < snake.body.length; index++) {':
    'Segment 1 is on the cell that the head has just left, so it is never bitten.',
};
