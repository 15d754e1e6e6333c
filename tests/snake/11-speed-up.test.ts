import { expectValue, forMany, gamesWith } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('speed-up');

const ONE_SNAKE = `
  o o @ . . .
  . . . . . .`;

const TWO_SNAKES = `
  o o @ . . .
  . . . & x x`;

function expectTick(score, ms, tip) {
  const game = start(ONE_SNAKE, { snake: { score } });
  expectValue(`With a score of ${score}, the tick`, game.tickMs, ms, tip);
}

test('with no points, a tick keeps its 140 ms', () => {
  expectTick(0, 140, 'With no points, nothing comes off ms.');
});

test('one point takes 4 ms off', () => {
  expectTick(1, 136, 'Each point of snake.score takes 4 ms off.');
});

test('ten points take 40 ms off', () => {
  expectTick(10, 100, 'Each point of snake.score takes 4 ms off.');
});

test('the tick gets shorter all the way down to 60 ms', () => {
  expectTick(19, 64);
  expectTick(20, 60);
});

test('the tick is never shorter than 60 ms', () => {
  for (const score of [21, 30, 500]) expectTick(score, 60, 'Never return less than 60.');
});

test('it starts from the time that it is given', () => {
  const game = start(ONE_SNAKE, { snake: { score: 5 } });
  const ms = game.call('tickLength', 200, game.draft());
  expectValue('Given 200 ms and a score of 5, the tick', ms, 180, 'Use ms, not the number 140.');
});

test('with two snakes, the higher score sets the speed', () => {
  for (const [one, two] of [
    [5, 2],
    [2, 5],
  ]) {
    const game = start(TWO_SNAKES, { snake: { score: one }, second: { score: two } });
    const tip = 'Use the highest score in game.snakes.';
    expectValue(`With scores of ${one} and ${two}, the tick`, game.tickMs, 120, tip);
  }
});

test('any scores take their time off any tick', () => {
  const game = start(TWO_SNAKES);
  forMany((any) => {
    const draft = game.draft();
    const scores = draft.snakes.map((snake) => (snake.score = any.number(0, 80)));
    const ms = any.number(60, 400);
    const what = `Given ${ms} ms and scores of ${scores.join(' and ')}, the tick`;
    expectValue(
      what,
      game.call('tickLength', ms, draft),
      Math.max(ms - Math.max(...scores) * 4, 60),
    );
  }, 40);
});
