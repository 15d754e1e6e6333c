const whenDue = (due: string, room: string) => `if (${due}) {
  if (${room}) addItem(game, 'apple', randomFreeCell(game));
  game.memory.nextAppleAt += 3000;
}`;
const DUE = 'game.timeMs >= game.memory.nextAppleAt';
const ROOM = "itemsOf(game, 'apple').length < 10";

export const wrong = [
  {
    mistake: 'waits for the exact time',
    fills: [whenDue('game.timeMs === game.memory.nextAppleAt', ROOM)],
    says: 'The time goes up in jumps',
  },
  {
    mistake: 'never moves nextAppleAt on',
    fills: [`if (${DUE} && ${ROOM}) addItem(game, 'apple', randomFreeCell(game));`],
    says: 'Move game.memory.nextAppleAt on by 3000',
  },
  {
    mistake: 'allows an 11th apple',
    fills: [whenDue(DUE, "itemsOf(game, 'apple').length <= 10")],
    says: 'fewer than 10',
  },
  {
    mistake: 'counts every item',
    fills: [whenDue(DUE, 'game.items.length < 10')],
    says: "Count only itemsOf(game, 'apple')",
  },
  {
    mistake: 'gives up on an apple that finds no cell',
    fills: [whenDue(DUE, ROOM)],
    says: 'leave nextAppleAt as it is',
  },
];

export const right = [
  {
    style: 'counts the next 3 seconds from now, and follows the three cases of the lesson',
    fills: [
      `if (${DUE}) {
      const cell = randomFreeCell(game);
      if (game.items.filter((item) => item.kind === 'apple').length >= 10) {
        game.memory.nextAppleAt = game.timeMs + 3000;
      } else if (cell) {
        addItem(game, 'apple', cell);
        game.memory.nextAppleAt = game.timeMs + 3000;
      }
    }`,
    ],
  },
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `if (game.timeMs < game.memory.nextAppleAt) {
         return;
       }
       const appleCount = itemsOf(game, 'apple').length;
       if (appleCount < 10) {
         const cell = randomFreeCell(game);
         if (cell === undefined) {
           return;
         }
         addItem(game, 'apple', cell);
       }
       game.memory.nextAppleAt = game.memory.nextAppleAt + 3000;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `if (game.memory.nextAppleAt > game.timeMs) return;
       const apples = game.items.reduce((n, { kind }) => n + Number(kind === 'apple'), 0);
       if (apples >= 10 || plantApple(game)) game.memory.nextAppleAt += 3000;`,
    ],
    after: `function plantApple(game: Game): boolean {
         const spot = randomFreeCell(game);
         if (spot) addItem(game, 'apple', spot);
         return Boolean(spot);
       }`,
  },
];
