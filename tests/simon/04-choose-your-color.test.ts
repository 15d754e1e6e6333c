import { alone, COLORS, forMany, gamesWith, type Play } from '#kit/simon';
import { test } from 'vitest';

const start = gamesWith('choose-your-color');
const flags = ['time-outs'];

/** The order of game.colors does not matter. */
function expectColors(game: Play, colors: string[], tip = '') {
  const found = game.state.colors.toSorted((a, b) => COLORS.indexOf(a) - COLORS.indexOf(b));
  game.expectValue('game.colors', found, colors, tip);
}

const allBut = (out: string) => COLORS.filter((color) => color !== out);

test('each player gets a pad', () => {
  expectColors(start({ players: 2 }), ['green', 'red']);
  expectColors(start({ players: 3 }), ['green', 'red', 'yellow']);
  expectColors(start({ players: 4 }), ['green', 'red', 'yellow', 'blue']);
});

test(
  'Simon adds a signal when the whole sequence has been repeated',
  alone('afterRightPress', () => {
    const game = start().repeat().expectPhase('simon', 'The whole sequence has been repeated.');
    game.watch().press(game.due).expectPhase('player', 'There is one more signal to repeat.');
    game.press(game.due).expectPhase('simon', 'The whole sequence has been repeated.');
  }),
);

test('a long sequence does not end the game', () => {
  const tip = 'Only the last color left wins, however long the sequence is.';
  start().repeat(9, tip).expectPhase('simon', tip);
});

test(
  'a wrong press puts the color that was pressed out',
  alone('afterMistake', () => {
    for (const seed of [1, 2, 3, 4]) {
      const game = start({ players: 4, seed }).watch();
      const pressed = COLORS[(COLORS.indexOf(game.due) + 1) % 4];
      game.press(pressed);
      expectColors(game, allBut(pressed), `The wrong press was ${pressed}, so ${pressed} is out.`);
    }
  }),
);

test('a late press puts the color that was due out', () => {
  for (const place of [0, 1, 2, 3]) {
    const game = start({ players: 4, flags }).repeat(3).watch();
    const due = game.press(...game.state.sequence.slice(0, place)).due;
    game.wait(5001);
    expectColors(game, allBut(due), `Nobody pressed, and ${due} was due, so ${due} is out.`);
  }
});

test('the rest start a new sequence', () => {
  const game = start({ players: 3 }).repeat(2).watch();
  game.press(game.wrongPad).expectPhase('simon', 'Two colors are still in.');
  const tip = 'Empty game.sequence, and Simon adds the first signal.';
  game.expectValue('The length of the sequence', game.state.sequence.length, 1, tip);
});

test.each([2, 3, 4])('of %i players, the last color wins', (players) => {
  const game = start({ players });
  for (let left = players; left > 2; left--) {
    game
      .watch()
      .press(game.wrongPad)
      .expectPhase('simon', `${left - 1} colors are still in.`);
  }
  const winner = game.watch().due;
  game.press(game.wrongPad).expectPhase('won', 'Only one color is left.');
  expectColors(game, [winner], 'The winner should be the only color in it.');
});

test('a late press can decide the game too', () => {
  const game = start({ players: 2, flags }).watch();
  const winner = game.wrongPad;
  game.wait(5001).expectPhase('won', 'Only one color is left.');
  expectColors(game, [winner], 'The winner should be the only color in it.');
});

test('in any round, a wrong or late press anywhere puts the right color out', () => {
  forMany((any) => {
    const players = any.oneOf([3, 4, 2]);
    const game = start({ players, flags, seed: any.number(1, 1000) });
    const rounds = any.number(0, 16);
    game
      .repeat(rounds)
      .watch()
      .press(...game.state.sequence.slice(0, any.number(0, rounds)));
    const isLate = any.oneOf([false, true]);
    const out = isLate ? game.due : game.wrongPad;
    if (isLate) game.wait(5001);
    else game.press(out);
    expectColors(
      game,
      COLORS.slice(0, players).filter((color) => color !== out),
      `${out} is out.`,
    );
    game.expectPhase(players === 2 ? 'won' : 'simon');
  }, 6);
});
