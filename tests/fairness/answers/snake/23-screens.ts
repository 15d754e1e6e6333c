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
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const lines = ['Eat the apples and stay alive.'];
       if (game.snakes.length === 2) {
         lines.push('Player 1 uses the arrow keys.');
         lines.push('Player 2 uses WASD.');
       } else {
         lines.push('Use the arrow keys to steer.');
       }
       return { title: 'Hungry Snake', lines: lines };`,
      `let title = 'Better luck next time';
       if (game.status === 'won') {
         title = 'You did it!';
       }
       const score = game.snakes[0].score;
       return { title: title, lines: [\`\${game.reason}\`, \`You scored \${score}.\`] };`,
      `let title = 'It is a draw!';
       if (game.winner === 1) {
         title = 'Well done, player 1 wins!';
       } else if (game.winner === 2) {
         title = 'Well done, player 2 wins!';
       }
       const lines = [\`\${game.reason}\`];
       for (let i = 0; i < game.snakes.length; i++) {
         const snake = game.snakes[i];
         lines.push(\`Player \${snake.player} scored \${snake.score}.\`);
       }
       return { title: title, lines: lines };`,
      `const lines: string[] = [];
       for (let i = 0; i < rules.length; i++) {
         lines.push(\`- \${rules[i]}\`);
       }
       return { title: 'The rules', lines: lines };`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const controls = ['Arrow keys steer the first noodle.', 'The second noodle answers to WASD.'];
       return { title: '~ Danger Noodle ~', lines: controls.slice(0, game.snakes.length) };`,
      `const titles: { [status: string]: string } = { won: 'Top noodle!', lost: 'Overcooked' };
       return {
         title: titles[game.status],
         lines: [\`You bagged \${game.snakes[0].score}pts\`, \`(\${game.reason})\`],
       };`,
      `const titles = ['Dead heat: nobody wins', 'Player One takes the crown', 'Player Two takes the crown'];
       return {
         title: titles[game.winner ?? 0],
         lines: [\`Final tally \${game.snakes.map(({ score }) => score).join('-')}\`, \`(\${game.reason})\`],
       };`,
      `return { title: 'Noodle law', lines: [...rules.map((rule, n) => \`\${n + 1}) \${rule}\`), 'Now go and slither.'] };`,
    ],
  },
];

export const survivors = {
  "lines.unshift('On a keyboard, player 2 has WASD.');":
    'Cosmetic: the lines may come in any order.',
  'lines.unshift(`Player ${snake.player}: ${snake.score}`);':
    'Cosmetic: the lines may come in any order.',
};
