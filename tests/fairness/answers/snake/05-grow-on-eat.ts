export const wrong = [
  {
    mistake: 'reads past the end of the list',
    fills: [
      `const tail = snake.body[snake.body.length];
       snake.body.push({ x: tail.x, y: tail.y });`,
    ],
    says: 'past the end of a list',
  },
  {
    mistake: 'copies the head',
    fills: ['snake.body.push(snake.body[0]);'],
    says: 'The new segment should be on the tail',
  },
  {
    mistake: 'always adds to the left of the tail',
    fills: [
      `const tail = snake.body[snake.body.length - 1];
       snake.body.push({ x: tail.x - 1, y: tail.y });`,
    ],
    says: 'should be on the tail, at (2, 3). Yours is at (1, 3)',
  },
  {
    mistake: 'makes the list longer without a cell',
    fills: ['snake.body.length += 1;'],
    says: 'left snake.body[3] as nothing',
  },
];

export const right = [
  {
    style: 'adds the tail cell itself',
    fills: ['snake.body.push(snake.body[snake.body.length - 1]);'],
  },
  {
    style: 'puts back the cell that the tail has left',
    fills: ['snake.body = [...snake.body, snake.tailCameFrom];'],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const lastIndex = snake.body.length - 1;
       const tail = snake.body[lastIndex];
       snake.body.push({ x: tail.x, y: tail.y });`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [`snake.body = snake.body.concat(snake.body.slice(-1).map(({ x, y }) => ({ x, y })));`],
  },
];
