import { alone, forMany, gamesWith } from '#kit/simon';
import { test } from 'vitest';

const start = gamesWith('time-outs');

test.each([
  [1, 5000],
  [2, 4000],
  [3, 3000],
  [4, 2000],
])('at level %i a press is due within %i ms', (level, ms) => {
  const game = start({ level }).watch();
  game.wait(ms - 1).expectPhase('player', `Level ${level} allows ${ms} ms, and 1 ms is left.`);
  game.wait(1).expectPhase('lost', `Level ${level} allows ${ms} ms, less game.waitedMs.`);
});

test("the clock does not run in Simon's turn", () => {
  const tip = "Return Infinity when game.phase is not 'player'.";
  const game = start({ level: 4 }).repeat(5, tip);
  game.wait(1000).expectValue("In Simon's turn, the countdown", game.countdown, '', tip);
  game.watch().wait(1999).expectPhase('player', tip);
  game.wait(1).expectPhase('lost');
});

test('each press gets the whole time again', () => {
  const tip = 'game.waitedMs is the time since the last press.';
  const game = start().repeat(2).watch();
  game.wait(4000).pressNow(game.due).wait(4000).expectPhase('player', tip);
  game.pressNow(game.due).wait(4999).expectPhase('player', tip);
  game.wait(1).expectPhase('lost', tip);
});

test(
  'the countdown shows the seconds that are left',
  alone('countdown', () => {
    const game = start().watch();
    game.expectValue('With 5000 ms left, the countdown', game.countdown, '5 s');
    game.wait(3000).expectValue('With 2000 ms left, the countdown', game.countdown, '2 s');
  }),
);

test(
  'the countdown rounds up',
  alone('countdown', () => {
    const tip = 'Math.ceil rounds up.';
    const game = start().watch();
    game.wait(2999).expectValue('With 2001 ms left, the countdown', game.countdown, '3 s', tip);
    game.wait(1901).expectValue('With 100 ms left, the countdown', game.countdown, '1 s', tip);
  }),
);

test('in any round of any level, the clock runs down and then loses the game', () => {
  forMany((any) => {
    const [level, seconds] = any.oneOf([
      [1, 5],
      [2, 4],
      [3, 3],
      [4, 2],
    ]);
    const game = start({ level })
      .repeat(any.number(0, level === 1 ? 7 : 12))
      .watch();
    const [shown, past] = [any.number(1, seconds), any.number(0, 999)];
    const left = shown * 1000 - past;
    game
      .wait(seconds * 1000 - left)
      .expectValue(`With ${left} ms left, the countdown`, game.countdown, `${shown} s`);
    game
      .wait(left - 1)
      .expectPhase('player')
      .wait(1)
      .expectPhase('lost');
  }, 8);
});
