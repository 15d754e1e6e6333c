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
];

export const survivors = {
  'if (Math.abs(across) >= Math.abs(down)) return { x: from.x + Math.sign(across), y: from.y };':
    'Equivalent: on a diagonal, either move is one cell closer.',
  'if (game.ticks % 2 !== 0) {': 'Equivalent: flying on odd ticks is half speed too.',
  'if (game.ticks % 2 === 1) {': 'Equivalent: flying on odd ticks is half speed too.',
};
