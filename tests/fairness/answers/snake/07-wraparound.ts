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
];
