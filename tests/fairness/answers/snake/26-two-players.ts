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
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const x = Math.floor(game.width / 2);
       if (snake.player === 1) {
         const upperY = Math.floor(game.height / 3);
         return { head: { x: x, y: upperY }, direction: 'right' };
       }
       const lowerY = Math.floor((game.height * 2) / 3);
       return { head: { x: x, y: lowerY }, direction: 'left' };`,
      `const myHead = snake.body[0];
       const otherHead = other.body[0];
       if (sameCell(myHead, otherHead)) {
         return true;
       }
       if (sameCell(myHead, other.cameFrom) && sameCell(otherHead, snake.cameFrom)) {
         return true;
       }
       return false;`,
      `if (haveMet(snake, other)) {
         kill(snake, 'The snakes bumped heads.');
         kill(other, 'The snakes bumped heads.');
         return;
       }
       const head = snake.body[0];
       for (let i = 0; i < other.body.length; i++) {
         if (sameCell(head, other.body[i])) {
           kill(snake, \`Player \${snake.player} ran into the other snake.\`);
           return;
         }
       }`,
      `if (one.alive && !two.alive) {
         return one;
       }
       if (two.alive && !one.alive) {
         return two;
       }
       if (one.alive && two.alive) {
         if (one.score > two.score) {
           return one;
         }
         if (two.score > one.score) {
           return two;
         }
       }
       return undefined;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `return {
         direction: snake.player % 2 ? 'right' : 'left',
         head: { x: game.width >> 1, y: Math.trunc((snake.player * game.height) / 3) },
       };`,
      `const swapped = [[snake, other], [other, snake]].every(([a, b]) => sameCell(a.body[0], b.cameFrom));
       return swapped || sameCell(other.body[0], snake.body[0]);`,
      `switch (true) {
         case haveMet(snake, other):
           [other, snake].forEach((victim) => kill(victim, 'A meeting of minds.'));
           break;
         case other.body.some((part) => sameCell(part, snake.body[0])):
           kill(snake, \`Got a mouthful of player \${other.player}.\`);
       }`,
      `const standing = [one, two].filter(({ alive }) => alive);
       const top = Math.max(...standing.map(({ score }) => score));
       const leaders = standing.filter(({ score }) => score === top);
       return leaders.length === 1 ? leaders[0] : undefined;`,
    ],
  },
];

export const equivalent = { 'playerCount as a table': 'It is given nothing.' };
