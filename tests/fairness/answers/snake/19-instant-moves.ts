export const wrong = [
  {
    mistake: 'moves for every key',
    fills: ['snake.memory.movedEarly = true; moveNow(game, snake);', null],
    says: 'Do nothing when wanted is the same as snake.direction',
  },
  {
    mistake: 'never clears the note',
    fills: [null, 'return !snake.memory.movedEarly;'],
    says: 'Set movedEarly back to false',
  },
  {
    mistake: 'leaves the note after the move',
    fills: [
      'if (wanted !== snake.direction) { moveNow(game, snake); snake.memory.movedEarly = true; }',
      null,
    ],
    says: 'Set movedEarly before you call moveNow',
  },
];

export const right = [
  {
    style: 'returns early',
    fills: [
      `if (snake.direction === wanted) return;
       snake.memory.movedEarly = true;
       moveNow(game, snake);`,
      `if (snake.memory.movedEarly) {
         snake.memory.movedEarly = false;
         return false;
       }
       return true;`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `if (wanted !== snake.direction) {
         snake.memory.movedEarly = true;
         moveNow(game, snake);
       }`,
      `if (snake.memory.movedEarly === true) {
         snake.memory.movedEarly = false;
         return false;
       }
       return true;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `switch (wanted) {
         case snake.direction:
           return;
         default:
           snake.memory.movedEarly = true;
           moveNow(game, snake);
       }`,
      `const { movedEarly } = snake.memory;
       snake.memory.movedEarly = false;
       return !movedEarly;`,
    ],
  },
];
