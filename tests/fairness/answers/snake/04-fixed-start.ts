export const wrong = [
  {
    mistake: 'swaps the width and the height',
    fills: [
      `const head = { x: Math.floor(game.height / 2), y: Math.floor(game.width / 2) };
       return { head, direction: 'right' };`,
    ],
    says: 'x comes from game.width, and y from game.height',
  },
  {
    mistake: 'writes the number 10',
    fills: ["return { head: { x: 10, y: 10 }, direction: 'right' };"],
    says: 'On a board of 16 by 12, the head should start at (8, 6)',
  },
  {
    mistake: 'does not round',
    fills: ["return { head: { x: game.width / 2, y: game.height / 2 }, direction: 'right' };"],
    says: 'in whole numbers',
  },
  {
    mistake: 'rounds to the nearest',
    fills: [
      `const head = { x: Math.round(game.width / 2), y: Math.round(game.height / 2) };
       return { head, direction: 'right' };`,
    ],
    says: 'Math.floor rounds down',
  },
];

export const right = [
  {
    style: 'takes off the remainder before halving',
    fills: [
      `const half = (side: number) => (side - (side % 2)) / 2;
       return { direction: 'right', head: { y: half(game.height), x: half(game.width) } };`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const middleX = Math.floor(game.width / 2);
       const middleY = Math.floor(game.height / 2);
       return { head: { x: middleX, y: middleY }, direction: 'right' };`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const [x, y] = [game.width, game.height].map((size) => size >> 1);
       return { direction: 'right', head: { y, x } };`,
    ],
  },
];
