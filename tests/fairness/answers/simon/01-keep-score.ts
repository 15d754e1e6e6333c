export const wrong = [
  {
    mistake: 'counts every right press',
    fills: ['game.score += 1;', null],
    says: 'game.score should be 3. Yours is 6.',
  },
  {
    mistake: 'copies the position, which starts again each round',
    fills: ['game.score = game.position;', null],
    says: 'only when game.position gets further than ever before',
  },
  {
    mistake: 'scores the length of a sequence that is not yet repeated',
    fills: ['game.score = game.sequence.length;', null],
    says: 'game.score should be 3. Yours is 4.',
  },
  {
    mistake: "divides by level 1's goal at every level",
    fills: [null, 'return { number: game.score, ring: game.score / 8 };'],
    says: 'the ring should be 2 / 14',
  },
  {
    mistake: 'returns the score alone',
    fills: [null, 'return game.score;'],
    says: 'scoreboard returned 0. It should return two numbers',
  },
];

export const right = [
  {
    style: 'adds one when the record falls, and caps the ring',
    fills: [
      'if (game.position > game.score) game.score++;',
      'return { ring: Math.min(1, game.score / game.goal), number: game.score };',
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `if (game.position > game.score) {
         game.score = game.position;
       }`,
      `const share = game.score / game.goal;
       return { number: game.score, ring: share };`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `[game.score] = [game.score, game.position].sort((a, b) => b - a);`,
      `const { score, goal } = game;
       return { ring: score >= goal ? 1 : score / goal, number: score };`,
    ],
  },
];
