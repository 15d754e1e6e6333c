export const wrong = [
  {
    mistake: 'gives lives only to the first snake',
    fills: ['game.snakes[0].lives = 3;', null],
    says: 'Loop over game.snakes',
  },
  {
    mistake: 'never restarts',
    fills: [null, 'snake.lives -= 1;'],
    says: 'call restart(snake)',
  },
  {
    mistake: 'restarts with no lives left',
    fills: [
      null,
      `snake.lives -= 1;
       if (snake.lives >= 0) restart(snake);`,
    ],
    says: 'restart only if more than 0 are left',
  },
  {
    mistake: 'asks before taking the life',
    fills: [
      null,
      `if (snake.lives > 0) restart(snake);
       snake.lives -= 1;`,
    ],
    says: 'Take the life away first',
  },
];

export const right = [
  {
    style: 'takes a life only when it restarts',
    fills: [
      'game.snakes.forEach((snake) => (snake.lives = 3));',
      `if (snake.lives === 1) return;
       restart(snake);
       snake.lives--;`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `for (let i = 0; i < game.snakes.length; i++) {
         game.snakes[i].lives = 3;
       }`,
      `snake.lives = snake.lives - 1;
       if (snake.lives > 0) {
         restart(snake);
       }`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `game.snakes.forEach((each) => Object.assign(each, { lives: 3 }));`,
      `snake.lives = Math.max(snake.lives - 1, 0);
       if (snake.lives) restart(snake);`,
    ],
  },
];

export const equivalent = {
  'snake.lives > 5 || (snake.lives = 3);': 'A new snake has 1 life.',
  'if (Math.min(snake.lives, 5) > 0) {': '5 is more than 0 too.',
};
