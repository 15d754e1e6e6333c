import { alone, forMany, gamesWith, type Play } from '#kit/simon';
import { test } from 'vitest';

const start = gamesWith('keep-score');

function expectScore(game: Play, score: number, tip = '') {
  game.expectValue('game.score', game.state.score, score, tip);
}

test(
  'the first right press scores 1',
  alone('updateScore', () => {
    expectScore(start().repeat(), 1);
  }),
);

test('three rounds score 3', () => {
  expectScore(start().repeat(3), 3, 'It is the furthest position, not a count of every press.');
});

test('the score does not drop when a new round begins', () => {
  const game = start().repeat(3).watch();
  game.press(game.due);
  expectScore(game, 3, 'Change it only when game.position gets further than ever before.');
});

test('a round that is not finished adds nothing', () => {
  const game = start().repeat(2).watch();
  game.press(game.due).press(game.due).press(game.wrongPad);
  expectScore(game, 2, 'The player never got to the third signal.');
});

test('a new game keeps a score of its own', () => {
  start().repeat(3);
  expectScore(start().repeat(), 1, 'Keep it in game.score, not in a variable of your own.');
});

test(
  'the hub shows the score',
  alone('scoreboard', () => {
    const game = start();
    game.expectValue("The scoreboard's number", game.scoreboard?.number, 0);
    game.repeat(2).watch();
    game.expectValue("The scoreboard's number", game.scoreboard?.number, 2, 'Show game.score.');
  }),
);

test.each([
  [1, 8],
  [2, 14],
  [3, 20],
  [4, 31],
])('at level %i the ring fills towards %i', (level, goal) => {
  const game = start({ level }).repeat(2);
  const ring = game.scoreboard?.ring ?? 0;
  game.expectThat(
    Math.abs(ring - 2 / goal) < 0.006,
    `With a score of 2, the ring should be 2 / ${goal}, about ${(2 / goal).toFixed(2)}. ` +
      `Yours is ${ring}. Divide the score by game.goal.`,
  );
});

test('a win fills the ring', () => {
  const game = start().repeat(8);
  game.expectValue("The scoreboard's number", game.scoreboard?.number, 8);
  game.expectValue('The ring', game.scoreboard?.ring, 1);
});

test('at any level, the score and the ring follow the player as far as they get', () => {
  forMany((any) => {
    const game = start({ level: any.oneOf([4, 3]), seed: any.number(1, 1000) });
    const { goal } = game.state;
    const rounds = any.number(1, goal - 1);
    game.repeat(rounds).watch();
    expectScore(game.press(game.due), rounds);
    game.expectValue("The scoreboard's number", game.scoreboard?.number, rounds);
    const ring = game.scoreboard?.ring ?? 0;
    game.expectThat(
      Math.abs(ring - rounds / goal) < 0.006,
      `The ring should be ${rounds} / ${goal}. Yours is ${ring}.`,
    );
  }, 3);
});
