export const wrong = [
  {
    mistake: 'ends every level at 60000',
    fills: ['game.memory.endsAt = 60000;', null, null],
    says: 'A new level ends 60000 ms after game.timeMs',
  },
  {
    mistake: 'counts in seconds',
    fills: ['game.memory.endsAt = game.timeMs + 60;', null, null],
    says: 'a second is 1000 ms',
  },
  {
    mistake: 'waits for the exact time',
    fills: [null, "if (game.timeMs === game.memory.endsAt) endGame(game, 'Too slow.');", null],
    says: 'reached or passed endsAt',
  },
  {
    mistake: 'rounds down',
    fills: [
      null,
      null,
      `const seconds = Math.max(0, Math.floor((game.memory.endsAt - game.timeMs) / 1000));
      return [...list, { label: 'Time', value: String(seconds) }];`,
    ],
    says: 'Round up',
  },
];

export const right = [
  {
    style: 'works from the time left, and puts the clock first in a new list',
    fills: [
      'game.memory.endsAt = 60 * 1000 + game.timeMs;',
      'if (game.memory.endsAt - game.timeMs <= 0) endGame(game);',
      `let left = game.memory.endsAt - game.timeMs;
       if (left < 0) left = 0;
       return [{ label: 'Time', value: Math.ceil(left / 1000).toString() }, ...list];`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `const oneMinute = 60 * 1000;
       game.memory.endsAt = game.timeMs + oneMinute;`,
      `if (game.timeMs >= game.memory.endsAt) {
         endGame(game, 'Your minute is over.');
       }`,
      `const msLeft = game.memory.endsAt - game.timeMs;
       let seconds = 0;
       if (msLeft > 0) {
         seconds = Math.ceil(msLeft / 1000);
       }
       list.push({ label: 'Time', value: String(seconds) });
       return list;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `Object.assign(game.memory, { endsAt: 6e4 + game.timeMs });`,
      `if (!msLeft(game)) endGame(game, 'The sand has all run out.');`,
      `list.push({ value: Math.ceil(msLeft(game) / 1e3).toFixed(0), label: 'Time' });
       return list;`,
    ],
    after: `function msLeft({ memory, timeMs }: Game): number {
         return memory.endsAt > timeMs ? memory.endsAt - timeMs : 0;
       }`,
  },
];

export const survivors = {
  "list.unshift({ label: 'Time', value: String(Math.max(0, seconds)) });":
    'Cosmetic: the clock may stand before or after other figures.',
};
