export const wrong = [
  {
    mistake: 'refuses only two of the four pairs',
    fills: [
      `if (previous === 'right' && wanted === 'left') return false;
       if (previous === 'up' && wanted === 'down') return false;
       return true;`,
    ],
    says: "allowTurn('left', 'right') should be false",
  },
  {
    mistake: 'joins the questions with ||',
    fills: [
      `if (previous === 'up' || wanted === 'down') return false;
       if (previous === 'down' || wanted === 'up') return false;
       if (previous === 'left' || wanted === 'right') return false;
       if (previous === 'right' || wanted === 'left') return false;
       return true;`,
    ],
    says: 'should be true. Yours is false. Only opposites',
  },
  {
    mistake: 'takes the same direction for the opposite one',
    fills: ['return previous !== wanted;'],
    says: 'That turn goes straight back',
  },
  {
    mistake: 'puts quotes round false',
    fills: ["return 'false';"],
    says: 'It should return true or false',
  },
];

export const right = [
  {
    style: 'looks the opposite up',
    fills: [
      `const opposite = { up: 'down', down: 'up', left: 'right', right: 'left' };
       return opposite[previous] !== wanted;`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `if (previous === 'up' && wanted === 'down') {
         return false;
       }
       if (previous === 'down' && wanted === 'up') {
         return false;
       }
       if (previous === 'left' && wanted === 'right') {
         return false;
       }
       if (previous === 'right' && wanted === 'left') {
         return false;
       }
       return true;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `const clock = ['up', 'right', 'down', 'left'];
       return Math.abs(clock.indexOf(previous) - clock.indexOf(wanted)) !== 2;`,
    ],
  },
];
