export const wrong = [
  {
    mistake: 'picks both cells with no thought of distance',
    fills: [
      "addItem(game, 'portal', pickRandom(game, cells)); addItem(game, 'portal', pickRandom(game, cells));",
      null,
    ],
    says: 'at least 3 apart',
  },
  {
    mistake: 'adds the first portal before it has a second',
    fills: [
      `const first = pickRandom(game, cells);
      addItem(game, 'portal', first);
      addItem(game, 'portal', pickRandom(game, cells.filter((cell) => distance(cell, first) >= 3)));`,
      null,
    ],
    says: 'only once you have both cells',
  },
  {
    mistake: 'lands on the other portal, and not beyond it',
    fills: [
      null,
      `const [a, b] = itemsOf(game, 'portal');
      if (b && sameCell(cell, a.at)) return b.at;
      if (b && sameCell(cell, b.at)) return a.at;
      return cell;`,
    ],
    says: 'one step past the other portal',
  },
  {
    mistake: 'works one way only',
    fills: [
      null,
      `const [a, b] = itemsOf(game, 'portal');
      return b && sameCell(cell, a.at) ? step(b.at, direction) : cell;`,
    ],
    says: 'Either portal leads to the other',
  },
];

export const right = [
  {
    style: 'tries random pairs, and finds a partner by its number',
    fills: [
      `for (let attempt = 0; attempt < 50 && cells.length > 0; attempt++) {
         const pair = [pickRandom(game, cells), pickRandom(game, cells)];
         if (distance(pair[0], pair[1]) < 3) continue;
         for (const cell of pair) addItem(game, 'portal', cell);
         return;
       }`,
      `const portals = itemsOf(game, 'portal');
       const index = portals.findIndex((portal) => sameCell(portal.at, cell));
       if (index === -1) return cell;
       const partner = portals[index % 2 === 0 ? index + 1 : index - 1];
       return partner ? step(partner.at, direction) : cell;`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const first = pickRandom(game, cells);
       if (first === undefined) {
         return;
       }
       const farCells: Cell[] = [];
       for (let i = 0; i < cells.length; i++) {
         if (distance(first, cells[i]) >= 3) {
           farCells.push(cells[i]);
         }
       }
       if (farCells.length > 0) {
         const second = pickRandom(game, farCells);
         addItem(game, 'portal', first);
         addItem(game, 'portal', second);
       }`,
      `const portals = itemsOf(game, 'portal');
       for (let i = 0; i + 1 < portals.length; i += 2) {
         const first = portals[i].at;
         const second = portals[i + 1].at;
         if (sameCell(cell, first)) {
           return step(second, direction);
         }
         if (sameCell(cell, second)) {
           return step(first, direction);
         }
       }
       return cell;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const [first, ...others] = shuffled(cells);
       const second = others.find((other) => distance(first, other) > 2);
       if (second) [second, first].forEach((spot) => addItem(game, 'portal', spot));`,
      `const mouths = itemsOf(game, 'portal').map(({ at }) => at);
       const entered = mouths.findIndex((mouth) => sameCell(mouth, cell));
       const exit = entered < 0 ? undefined : mouths[entered ^ 1];
       return exit ? step(exit, direction) : cell;`,
    ],
    after: `function shuffled(cells: Cell[]): Cell[] {
         const deck = [...cells];
         for (let top = deck.length - 1; top > 0; top--) {
           const cut = Math.floor(Math.random() * (top + 1));
           [deck[top], deck[cut]] = [deck[cut], deck[top]];
         }
         return deck;
       }`,
  },
];
