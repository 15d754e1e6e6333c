export const wrong = [
  {
    mistake: 'rounds a third down before doubling it',
    fills: [
      `const head = { x: Math.floor(game.width / 2), y: Math.floor(game.height / 3) * snake.player };
      return { head, direction: snake.player === 1 ? 'right' : 'left' };`,
      null,
      null,
      null,
    ],
    says: 'two thirds of the height first',
  },
  {
    mistake: 'forgets that heads can swap',
    fills: [null, 'return sameCell(snake.body[0], other.body[0]);', null, null],
    says: 'The heads swapped',
  },
  {
    mistake: 'kills both for any hit',
    fills: [
      null,
      null,
      `if (haveMet(snake, other) || other.body.some((part) => sameCell(part, snake.body[0]))) {
      kill(snake, 'Crash.');
      kill(other, 'Crash.');
    }`,
      null,
    ],
    says: 'Only the snake that ran into the other dies',
  },
  {
    mistake: 'goes by the score alone',
    fills: [null, null, null, 'return one.score > two.score ? one : two;'],
    says: 'whatever the scores',
  },
];

export const right = [
  {
    style: 'uses arithmetic and list methods',
    fills: [
      `const head = { x: Math.floor(game.width / 2), y: Math.floor((game.height / 3) * snake.player) };
       return { head, direction: snake.player === 2 ? 'left' : 'right' };`,
      `const [mine, theirs] = [snake.body[0], other.body[0]];
       return sameCell(mine, theirs) || (sameCell(theirs, snake.cameFrom) && sameCell(mine, other.cameFrom));`,
      `if (haveMet(snake, other)) [snake, other].forEach((it) => kill(it));
       else if (other.body.slice(1).some((part) => sameCell(part, snake.body[0]))) kill(snake);`,
      `if (one.alive !== two.alive) return one.alive ? one : two;
       if (!one.alive || one.score === two.score) return undefined;
       return one.score > two.score ? one : two;`,
    ],
  },
];
