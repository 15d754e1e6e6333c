export const wrong = [
  {
    mistake: 'has no lower limit',
    fills: [
      `const best = Math.max(...game.snakes.map((snake) => snake.score));
       return ms - 4 * best;`,
    ],
    says: 'Never return less than 60',
  },
  {
    mistake: 'takes min for max',
    fills: [
      `const best = Math.max(...game.snakes.map((snake) => snake.score));
       return Math.min(60, ms - 4 * best);`,
    ],
    says: 'the tick should be 140. Yours is 60',
  },
  {
    mistake: 'writes the number 140',
    fills: [
      `const best = Math.max(...game.snakes.map((snake) => snake.score));
       return Math.max(60, 140 - 4 * best);`,
    ],
    says: 'Use ms, not the number 140',
  },
  {
    mistake: 'looks only at the first snake',
    fills: ['return Math.max(60, ms - 4 * game.snakes[0].score);'],
    says: 'Use the highest score',
  },
];

export const right = [
  {
    style: 'works out the shortest time of any snake',
    fills: [
      `let time = ms;
       for (let i = 0; i < game.snakes.length; i++) {
         const own = ms - game.snakes[i].score * 4;
         if (own < time) time = own;
       }
       if (time < 60) return 60;
       return time;`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `let highest = 0;
       for (let i = 0; i < game.snakes.length; i++) {
         if (game.snakes[i].score > highest) {
           highest = game.snakes[i].score;
         }
       }
       let time = ms - highest * 4;
       if (time < 60) {
         time = 60;
       }
       return time;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const [quickest] = game.snakes.map(({ score }) => ms - score * 4).sort((a, b) => a - b);
       return quickest < 60 ? 60 : quickest;`,
    ],
  },
];
