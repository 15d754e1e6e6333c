export const wrong = [
  {
    mistake: 'compares every key with the heading',
    fills: [
      'if (turns.length < 3 && wanted !== snake.direction) turns.push(wanted); return turns;',
    ],
    says: 'Compare the key with the last turn in the queue',
  },
  {
    mistake: 'forgets the empty queue',
    fills: [
      'if (turns.length < 3 && wanted !== turns[turns.length - 1]) turns.push(wanted); return turns;',
    ],
    says: 'compare the key with snake.direction',
  },
  {
    mistake: 'refuses a key that is anywhere in the queue',
    fills: ['if (turns.length < 3 && !turns.includes(wanted)) turns.push(wanted); return turns;'],
    says: 'only the last one in the queue',
  },
  {
    mistake: 'returns what push returns',
    fills: ['return turns.push(wanted);'],
    says: 'queueTurn returned 1. It should return a list of directions',
  },
];

export const right = [
  {
    style: 'builds a new list, and cuts it to length',
    fills: [
      `if (wanted === (turns.at(-1) ?? snake.direction)) return turns;
      return [...turns, wanted].slice(0, 3);`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `let moveBefore = snake.direction;
       if (turns.length > 0) {
         moveBefore = turns[turns.length - 1];
       }
       if (turns.length < 3 && wanted !== moveBefore) {
         turns.push(wanted);
       }
       return turns;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const latest = [snake.direction, ...turns].pop();
       return latest === wanted ? turns : [...turns, wanted].slice(0, 3);`,
    ],
  },
];
