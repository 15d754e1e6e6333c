export const wrong = [
  {
    mistake: 'does not store the slice',
    fills: [
      `for (let i = 1; i < snake.body.length; i++) {
         if (sameCell(snake.body[0], snake.body[i])) snake.body.slice(0, i);
       }`,
    ],
    says: 'give snake.body the shorter list',
  },
  {
    mistake: 'keeps the bitten segment',
    fills: [
      `for (let i = 1; i < snake.body.length; i++) {
         if (sameCell(snake.body[0], snake.body[i])) snake.body = snake.body.slice(0, i + 1);
       }`,
    ],
    says: 'The bitten segment, hidden under the head, must go too',
  },
  {
    mistake: 'starts the loop at the head',
    fills: [
      `for (let i = 0; i < snake.body.length; i++) {
         if (sameCell(snake.body[0], snake.body[i])) snake.body = snake.body.slice(0, i);
       }`,
    ],
    says: 'holds at least the head',
  },
];

export const right = [
  {
    style: 'finds the index, and splices',
    fills: [
      `const bitten = snake.body.findIndex((cell, i) => i > 0 && sameCell(cell, snake.body[0]));
       if (bitten !== -1) snake.body.splice(bitten);`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const head = snake.body[0];
       for (let i = 1; i < snake.body.length; i++) {
         if (sameCell(head, snake.body[i])) {
           snake.body = snake.body.slice(0, i);
           return;
         }
       }`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const [head, ...rest] = snake.body;
       const bite = rest.findIndex((part) => distance(part, head) === 0);
       if (bite >= 0) snake.body.length = bite + 1;`,
    ],
    imports: ['distance'],
  },
];

export const equivalent = {
  'for (let index = 2; index < snake.body.length; index++) {':
    'Segment 1 is on the cell that the head has just left, so it is never bitten.',
};
