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
];
