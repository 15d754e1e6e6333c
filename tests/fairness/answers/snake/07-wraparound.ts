export const wrong = [
  {
    mistake: 'uses the width for the rows too',
    fills: [
      'return { x: (cell.x + game.width) % game.width, y: (cell.y + game.width) % game.width };',
    ],
    says: 'The head should be at (1, 0). Yours is at (1, 4), off the board.',
  },
  {
    mistake: 'uses % alone, which leaves -1 as it is',
    fills: ['return { x: cell.x % game.width, y: cell.y % game.height };'],
    says: 'The head should be at (4, 1). Yours is at (-1, 1), off the board.',
  },
  {
    mistake: 'forgets that the last column is one less than the width',
    fills: [
      `if (cell.x < 0) return { x: game.width, y: cell.y };
       if (cell.y < 0) return { x: cell.x, y: game.height };
       return { x: cell.x % game.width, y: cell.y % game.height };`,
    ],
    says: 'pastEdge returned { x: 5, y: 1 }. It should return a cell on the board',
  },
  {
    mistake: 'compares x with the height',
    fills: [
      `let { x, y } = cell;
       if (x >= game.height) x = 0;
       if (x < 0) x = game.width - 1;
       if (y >= game.height) y = 0;
       if (y < 0) y = game.height - 1;
       return { x, y };`,
    ],
    says: 'The head should be at',
  },
];

export const right = [
  {
    style: 'changes the cell with arithmetic',
    fills: [
      `cell.x = (cell.x + game.width) % game.width;
       cell.y = (cell.y + game.height) % game.height;
       return cell;`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `let newX = cell.x;
       let newY = cell.y;
       if (newX < 0) {
         newX = game.width - 1;
       } else if (newX >= game.width) {
         newX = 0;
       }
       if (newY < 0) {
         newY = game.height - 1;
       } else if (newY >= game.height) {
         newY = 0;
       }
       return { x: newX, y: newY };`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `cell.x = wrap(cell.x, game.width);
       cell.y = wrap(cell.y, game.height);
       return cell;`,
    ],
    after: `function wrap(n: number, size: number): number {
         return n - size * Math.floor(n / size);
       }`,
  },
];
