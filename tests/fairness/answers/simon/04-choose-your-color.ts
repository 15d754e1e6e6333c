const ending = `if (game.colors.length === 1) return 'won';
  game.sequence = [];
  return 'simon';`;

export const wrong = [
  {
    mistake: 'always blames the color that was due',
    fills: [
      null,
      null,
      `game.colors = game.colors.filter((color) => color !== game.sequence[game.position]);
       ${ending}`,
    ],
    says: 'The wrong press was',
  },
  {
    mistake: 'forgets that a late player pressed nothing',
    fills: [
      null,
      null,
      `game.colors = game.colors.filter((color) => color !== pressed); ${ending}`,
    ],
    says: 'Nobody pressed',
  },
  {
    mistake: 'blames the first signal for every late press',
    fills: [
      null,
      null,
      `game.colors = game.colors.filter((color) => color !== (pressed ?? game.sequence[0]));
       ${ending}`,
    ],
    says: 'Nobody pressed',
  },
  {
    mistake: 'keeps the old sequence, with the color that is out',
    fills: [
      null,
      null,
      `const out = pressed ?? game.sequence[game.position];
       game.colors = game.colors.filter((color) => color !== out);
       return game.colors.length === 1 ? 'won' : 'simon';`,
    ],
    says: 'Empty game.sequence',
  },
];

export const right = [
  {
    style: 'uses a loop and splice, and always empties the sequence',
    fills: [
      `const colors: Color[] = [];
       for (let i = 0; i < players; i++) colors.push(COLORS[i]);
       return colors;`,
      "return game.position === game.sequence.length ? 'simon' : 'player';",
      `game.colors.splice(game.colors.indexOf(pressed ?? game.sequence[game.position]), 1);
       game.sequence.length = 0;
       return game.colors.length > 1 ? 'simon' : 'won';`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const colors: Color[] = [];
       for (let i = 0; i < players; i++) {
         colors.push(COLORS[i]);
       }
       return colors;`,
      `if (game.position < game.sequence.length) {
         return 'player';
       }
       return 'simon';`,
      `let loser = game.sequence[game.position];
       if (pressed !== undefined) {
         loser = pressed;
       }
       const stillIn: Color[] = [];
       for (let i = 0; i < game.colors.length; i++) {
         if (game.colors[i] !== loser) {
           stillIn.push(game.colors[i]);
         }
       }
       game.colors = stillIn;
       if (stillIn.length === 1) {
         return 'won';
       }
       game.sequence = [];
       return 'simon';`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `return Array.from({ length: players }, (_, seat) => COLORS[seat]);`,
      `return game.sequence.slice(game.position).length ? 'player' : 'simon';`,
      `const survivors = new Set(game.colors);
       survivors.delete(pressed ?? game.sequence[game.position]);
       game.colors = Array.from(survivors);
       switch (survivors.size) {
         case 1:
           return 'won';
         default:
           game.sequence.length = 0;
           return 'simon';
       }`,
    ],
  },
];

export const equivalent = {
  'playerColors as a table': 'The examples have every number of players.',
};
