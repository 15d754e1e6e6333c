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
    says: 'gold is not defined',
  },
];

export const right = [
  {
    style: 'picks a colour code in one expression',
    fills: ["return index > 0 ? bodyColor : '#ff3366';"],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `if (index === 0) {
         return 'orange';
       }
       return bodyColor;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `switch (index) {
         case 0:
           return ['papayawhip', 'orchid'].filter((shade) => shade !== bodyColor)[0];
         default:
           return bodyColor;
       }`,
    ],
  },
];
