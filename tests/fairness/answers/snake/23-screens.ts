export const wrong = [
  {
    mistake: 'puts a value between plain quotes',
    fills: [
      null,
      "return { title: game.status, lines: [game.reason, 'Score: ${game.snakes[0].score}'] };",
      null,
      null,
    ],
    says: 'works only between backticks',
  },
  {
    mistake: 'looks for the score on the game',
    fills: [
      null,
      "return { title: game.status, lines: [game.reason, 'Score: ' + game.score] };",
      null,
      null,
    ],
    says: 'came out as "undefined"',
  },
  {
    mistake: 'has one title for a win and a loss',
    fills: [
      null,
      "return { title: 'The end', lines: [game.reason, 'Score: ' + game.snakes[0].score] };",
      null,
      null,
    ],
    says: 'Look at game.status',
  },
  {
    mistake: 'writes the rules out by hand',
    fills: [null, null, null, "return { title: 'Help', lines: ['Eat apples.'] };"],
    says: 'should show the rule',
  },
];

export const right = [
  {
    style: 'words every screen differently',
    fills: [
      `if (game.snakes.length === 2) return { title: 'Duel!', lines: ['ARROWS against W, A, S and D'] };
       return { title: 'Hiss', lines: ['Press an Arrow key'] };`,
      `const title = game.status === 'lost' ? "You didn't win" : 'Victory';
       return { title, lines: [game.snakes[0].score + ' points. ' + game.reason] };`,
      `const title = ['Nobody wins', 'Green takes it', 'Blue takes it'][game.winner ?? 0];
       return { title, lines: [game.snakes.map((snake) => snake.score).join(' to '), game.reason] };`,
      "return { title: 'Rules', lines: [...rules.map((rule) => '- ' + rule), 'Good luck!'] };",
    ],
  },
];

export const survivors = {
  "lines.unshift('Player 2 steers with WASD.');": 'Cosmetic: the lines may come in any order.',
  'lines.unshift(`Player ${snake.player}: ${snake.score}`);':
    'Cosmetic: the lines may come in any order.',
};
