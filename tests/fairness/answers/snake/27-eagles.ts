const FLY =
  "for (const eagle of itemsOf(game, 'eagle')) moveItem(eagle, towards(eagle.at, targetOf(game, eagle)));";
const SEND = `if (game.timeMs >= game.memory.nextEagleAt) {
  addItem(game, 'eagle', pickRandom(game, entrances(game)), 8000);
  game.memory.nextEagleAt = game.timeMs + 15000;
}`;

export const wrong = [
  {
    mistake: 'flies diagonally',
    fills: [
      'return { x: from.x + Math.sign(target.x - from.x), y: from.y + Math.sign(target.y - from.y) };',
      null,
      null,
      null,
    ],
    says: 'should fly one cell closer',
  },
  {
    mistake: 'flies at full speed',
    fills: [null, `${FLY} ${SEND}`, null, null],
    says: 'on every second tick',
  },
  {
    mistake: 'never lets the eagle leave',
    fills: [null, `if (game.ticks % 2 === 0) { ${FLY} } ${SEND.replace(', 8000', '')}`, null, null],
    says: 'a time of 8000 ms',
  },
  {
    mistake: 'forgets the swap',
    fills: [
      null,
      null,
      "for (const eagle of itemsOf(game, 'eagle')) if (sameCell(eagle.at, snake.body[0])) kill(snake, 'Caught.');",
      null,
    ],
    says: 'They swapped',
  },
];

export const right = [
  {
    style: 'flies across first, on odd ticks, and sends the eagle before it flies',
    fills: [
      `if (from.x !== target.x) return { x: from.x + Math.sign(target.x - from.x), y: from.y };
       return { x: from.x, y: from.y + Math.sign(target.y - from.y) };`,
      `${SEND} if (game.ticks % 2 === 1) { ${FLY} }`,
      `const head = snake.body[0];
       const isCaught = itemsOf(game, 'eagle').some(
         ({ at, cameFrom }) => sameCell(at, head) || (cameFrom && sameCell(cameFrom, head) && sameCell(at, snake.cameFrom)),
       );
       if (isCaught) kill(snake);`,
      "game.items = game.items.filter((item) => item.kind !== 'eagle');",
    ],
  },
  {
    style: 'takes any step that is closer, trying up and down first',
    imports: ['DIRECTIONS', 'step'],
    fills: [
      `const cells = DIRECTIONS.map((way) => step(from, way));
       return cells.find((cell) => distance(cell, target) < distance(from, target)) ?? from;`,
      `${SEND} if (game.ticks % 2 === 0) { ${FLY} }`,
      null,
      null,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `let x = from.x;
       let y = from.y;
       if (y < target.y) {
         y = y + 1;
       } else if (y > target.y) {
         y = y - 1;
       } else if (x < target.x) {
         x = x + 1;
       } else if (x > target.x) {
         x = x - 1;
       }
       return { x: x, y: y };`,
      `if (game.ticks % 2 === 0) {
         const eagles = itemsOf(game, 'eagle');
         for (let i = 0; i < eagles.length; i++) {
           const eagle = eagles[i];
           const target = targetOf(game, eagle);
           const nextCell = towards(eagle.at, target);
           moveItem(eagle, nextCell);
         }
       }
       if (game.timeMs >= game.memory.nextEagleAt) {
         const entrance = pickRandom(game, entrances(game));
         addItem(game, 'eagle', entrance, 8000);
         game.memory.nextEagleAt = game.memory.nextEagleAt + 15000;
       }`,
      `const head = snake.body[0];
       const eagles = itemsOf(game, 'eagle');
       for (let i = 0; i < eagles.length; i++) {
         const eagle = eagles[i];
         let isCaught = sameCell(eagle.at, head);
         if (eagle.cameFrom !== undefined) {
           if (sameCell(eagle.at, snake.cameFrom) && sameCell(head, eagle.cameFrom)) {
             isCaught = true;
           }
         }
         if (isCaught) {
           kill(snake, 'An eagle had you for lunch.');
           return;
         }
       }`,
      `const eagles = itemsOf(game, 'eagle');
       for (let i = 0; i < eagles.length; i++) {
         removeItem(game, eagles[i]);
       }`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `// Swoop: of the cells that are closer, take the one that is nearest as the crow flies.
       const crow = (cell: Cell) => Math.hypot(target.x - cell.x, target.y - cell.y);
       const closer = DIRECTIONS.map((way) => step(from, way)).filter(
         (cell) => distance(cell, target) < distance(from, target),
       );
       return closer.sort((a, b) => crow(a) - crow(b))[0] ?? { ...from };`,
      `const flying = game.ticks & 1 ? [] : itemsOf(game, 'eagle');
       flying.forEach((eagle) => moveItem(eagle, towards(eagle.at, targetOf(game, eagle))));
       if (game.memory.nextEagleAt > game.timeMs) return;
       addItem(game, 'eagle', pickRandom(game, entrances(game)), 8e3);
       game.memory.nextEagleAt += 15e3;`,
      `const [head] = snake.body;
       const caught = itemsOf(game, 'eagle').some(
         ({ at, cameFrom }) =>
           sameCell(at, head) || (!!cameFrom && sameCell(cameFrom, head) && sameCell(at, snake.cameFrom)),
       );
       if (caught) kill(snake, 'Airlifted to lunch.');`,
      `itemsOf(game, 'eagle').reverse().forEach((bird) => removeItem(game, bird));`,
    ],
    imports: ['DIRECTIONS', 'step'],
  },
];

export const survivors = {
  'if (Math.abs(across) >= Math.abs(down)) return { x: from.x + Math.sign(across), y: from.y };':
    'Right too: on a diagonal, either move is one cell closer.',
  'if (game.ticks % 2 !== 0) {': 'Right too: flying on odd ticks is half speed too.',
  'if (game.ticks % 2 === 1) {': 'Right too: flying on odd ticks is half speed too.',
};
