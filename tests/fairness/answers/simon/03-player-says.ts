export const wrong = [
  {
    mistake: 'judges the added signal as Simon Says would',
    fills: ['return color === game.sequence[game.position];', null, null],
    says: 'After the sequence, any color is right.',
  },
  {
    mistake: 'adds the last repeated signal again',
    fills: [
      null,
      `if (game.position >= game.sequence.length) {
         game.sequence.push(color);
         game.position = 0;
       }
       return game.sequence.length >= game.goal ? 'won' : 'player';`,
      null,
    ],
    says: 'Repeating adds nothing',
  },
  {
    mistake: 'does not go back to the first signal',
    fills: [
      null,
      `if (game.position > game.sequence.length) game.sequence.push(color);
       return game.sequence.length >= game.goal ? 'won' : 'player';`,
      null,
    ],
    says: 'game.position should be 0. Yours is 2.',
  },
  {
    mistake: 'wins at 8 on every level',
    fills: [
      null,
      `if (game.position <= game.sequence.length) return 'player';
       game.sequence.push(color);
       game.position = 0;
       return game.sequence.length === 8 ? 'won' : 'player';`,
      null,
    ],
    says: 'In yours it is won.',
  },
];

export const right = [
  {
    style: 'looks for a missing signal, and wins before going back',
    fills: [
      `const due = game.sequence[game.position];
       return due === undefined || due === color;`,
      `if (game.position <= game.sequence.length) return 'player';
       game.sequence = [...game.sequence, color];
       if (game.position === game.goal) return 'won';
       game.position = 0;
       return 'player';`,
      "return game.position < game.sequence.length ? 'Repeat the sequence' : 'Add a signal!';",
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `if (game.position === game.sequence.length) {
         return true;
       }
       const due = game.sequence[game.position];
       return color === due;`,
      `if (game.position > game.sequence.length) {
         game.sequence.push(color);
         game.position = 0;
       }
       if (game.sequence.length >= game.goal) {
         return 'won';
       }
       return 'player';`,
      `if (game.position === game.sequence.length) {
         return 'Add a signal.';
       }
       return 'Repeat the sequence.';`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `return [...game.sequence, color][game.position] === color;`,
      `if (game.position <= game.sequence.length) return 'player';
       Object.assign(game, { sequence: [...game.sequence, color], position: 0 });
       return game.sequence.length < game.goal ? 'player' : 'won';`,
      `return game.position in game.sequence ? 'Repeat the sequence.' : 'Add a signal.';`,
    ],
  },
];
