export const wrong = [
  {
    mistake: 'counts from 1',
    fills: [
      `if (index === 1) return 'gold';
       return bodyColor;`,
    ],
    says: "The head's index is 0",
  },
  {
    mistake: 'colours the whole snake',
    fills: ["return 'gold';"],
    says: 'Segment 1 should keep bodyColor',
  },
  {
    mistake: 'puts quotes round bodyColor',
    fills: [
      `if (index === 0) return 'gold';
       return 'bodyColor';`,
    ],
    says: "segmentColor returned 'bodyColor'. It should return a colour",
  },
  {
    mistake: 'returns nothing for the body',
    fills: ["if (index === 0) return 'gold';"],
    says: 'segmentColor returned nothing',
  },
  {
    mistake: 'leaves the quotes off a colour',
    fills: [
      `if (index === 0) return gold;
       return bodyColor;`,
    ],
    says: "Text needs quotes: 'gold'",
  },
];

export const right = [
  {
    style: 'picks a colour code in one expression',
    fills: ["return index > 0 ? bodyColor : '#ff3366';"],
  },
];
