export const wrong = [
  {
    mistake: "lets the clock run in Simon's turn",
    fills: ['return (6 - game.level) * 1000 - game.waitedMs;', null],
    says: "Return Infinity when game.phase is not 'player'.",
  },
  {
    mistake: 'forgets that a list counts from 0',
    fills: [
      `if (game.phase !== 'player') return Infinity;
       return [5000, 4000, 3000, 2000][game.level] - game.waitedMs;`,
      null,
    ],
    says: 'Level 1 allows 5000 ms',
  },
  {
    mistake: 'returns the limit, and not what is left of it',
    fills: ["return game.phase === 'player' ? (6 - game.level) * 1000 : Infinity;", null],
    says: 'less game.waitedMs',
  },
  {
    mistake: 'rounds to the nearest second',
    fills: [null, "return Math.round(msLeft / 1000) + ' s';"],
    says: "With 2001 ms left, the countdown should be '3 s'. Yours is '2 s'.",
  },
];

export const right = [
  {
    style: 'works the limit out, and never goes below 0',
    fills: [
      `if (game.phase === 'simon') return Infinity;
       return Math.max(0, 6000 - 1000 * game.level - game.waitedMs);`,
      "return Math.floor((msLeft + 999) / 1000) + ' s';",
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `if (game.phase !== 'player') {
         return Infinity;
       }
       let allowed = 5000;
       if (game.level === 2) {
         allowed = 4000;
       } else if (game.level === 3) {
         allowed = 3000;
       } else if (game.level === 4) {
         allowed = 2000;
       }
       return allowed - game.waitedMs;`,
      `const seconds = Math.ceil(msLeft / 1000);
       return seconds + ' s';`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `switch (game.phase) {
         case 'player':
           return (6 - game.level) * 1e3 - game.waitedMs;
         default:
           return Number.POSITIVE_INFINITY;
       }`,
      `const whole = Math.trunc(msLeft / 1000);
       return [msLeft % 1000 > 0 ? whole + 1 : whole, 's'].join(' ');`,
    ],
  },
];
