export const wrong = [
  {
    mistake: 'returns what push gives',
    fills: ["return list.push({ label: 'Reset', corner: 'top-right' });", null],
    says: 'buttons returned 1. It should return a list',
  },
  {
    mistake: 'drops the other buttons',
    fills: ["return [{ label: 'Reset', corner: 'top-right' }];", null],
    says: 'yours has lost it',
  },
  {
    mistake: 'sets back only the score',
    fills: [
      null,
      `if (label === 'Reset') game.snakes[0].score = 0;
       return game;`,
    ],
    says: 'The length of the snake should be 3',
  },
  {
    mistake: 'does not return the fresh game',
    fills: [
      null,
      `if (label === 'Reset') freshGame(game);
       return game;`,
    ],
    says: 'return what freshGame gives you',
  },
  {
    mistake: 'resets for every button',
    fills: [null, 'return freshGame(game);'],
    says: 'Check the label',
  },
];

export const right = [
  {
    style: 'makes a new list, with Reset first',
    fills: [
      "return [{ corner: 'top-right', label: 'Reset' }, ...list];",
      "return label !== 'Reset' ? game : freshGame(game);",
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const resetButton: Button = { label: 'Reset', corner: 'top-right' };
       list.push(resetButton);
       return list;`,
      `if (label === 'Reset') {
         const newGame = freshGame(game);
         return newGame;
       }
       return game;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `return [{ corner: 'top-right', label: 'Reset' }, ...list];`,
      `switch (label) {
         case 'Reset':
           return freshGame(game);
         default:
           return game;
       }`,
    ],
  },
];

export const survivors = {
  "list.unshift({ label: 'Reset', corner: 'top-right' });":
    "Cosmetic: the order of the buttons is the student's choice.",
};
