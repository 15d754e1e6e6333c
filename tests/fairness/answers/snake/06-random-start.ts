export const wrong = [
  {
    mistake: 'returns true after the first free cell',
    fills: [
      `for (let count = -2; count <= 3; count++) {
         if (isFree(game, step(head, direction, count))) return true;
       }
       return false;`,
      null,
    ],
    says: 'is off the board',
  },
  {
    mistake: 'stops one cell short',
    fills: [
      `for (let count = -2; count < 3; count++) {
         if (!isFree(game, step(head, direction, count))) return false;
       }
       return true;`,
      null,
    ],
    says: 'The 3 cells ahead should be free',
  },
  {
    mistake: 'checks the edges but not the walls',
    fills: [
      'return isOnBoard(game, step(head, direction, -2)) && isOnBoard(game, step(head, direction, 3));',
      null,
    ],
    says: 'is not free',
    imports: ['isOnBoard'],
  },
  {
    mistake: 'never returns true',
    fills: [
      `for (let count = -2; count <= 3; count++) {
         if (!isFree(game, step(head, direction, count))) return false;
       }`,
      null,
    ],
    says: 'Does hasRoom ever return true',
  },
  {
    mistake: 'always heads right',
    fills: [
      null,
      `const head = randomFreeCell(game);
       if (head && hasRoom(game, head, 'right')) return { head, direction: 'right' };`,
    ],
    says: "never started heading 'up'",
  },
];

export const right = [
  {
    style: 'rolls x and y, and checks with every',
    fills: [
      'return [-2, -1, 0, 1, 2, 3].every((count) => isFree(game, step(head, direction, count)));',
      `const direction = DIRECTIONS[randomInt(game, 0, 3)];
       const head = { x: randomInt(game, 0, game.width), y: randomInt(game, 0, game.height) };
       if (hasRoom(game, head, direction)) return { head, direction };`,
    ],
    imports: ['randomInt'],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `for (let count = -2; count <= 3; count++) {
         const cell = step(head, direction, count);
         if (!isFree(game, cell)) {
           return false;
         }
       }
       return true;`,
      `const direction = pickRandom(game, DIRECTIONS);
       const head = randomFreeCell(game);
       if (head !== undefined && direction !== undefined) {
         if (hasRoom(game, head, direction)) {
           return { head: head, direction: direction };
         }
       }`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const tip = step(head, direction, -2);
       return Array.from({ length: 6 }, (_, n) => step(tip, direction, n)).every((cell) => isFree(game, cell));`,
      `const head = randomFreeCell(game);
       if (!head) break;
       const direction = pickRandom(game, DIRECTIONS.filter((way) => hasRoom(game, head, way)));
       if (direction) return { head, direction };`,
    ],
  },
];

export const equivalent = {
  'if (hasRoom(game, head, direction)) {':
    'The snake is lifted off the board first, so its own cells are free. The check is there for the type checker.',
};
