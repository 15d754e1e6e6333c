import { alone, expectThat, expectValue, forMany, gamesWith, type Play } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('countdown');

// The snake runs round the top row for ever.
const flags = ['wraparound'];
const BOARD = `
  o o @ . .
  . . . . .`;

function expectClock(game: Play, value: string, tip = '') {
  const clock = game.call('gauges', [], game.draft()).find((gauge) => gauge.label === 'Time');
  game.expectThat(clock, "The list that gauges returns has nothing with the label 'Time'.");
  game.expectValue(`After ${game.state.timeMs} ms, the clock`, clock?.value, value, tip);
}

test(
  'the clock starts at 60',
  alone('onLevelStart', () => {
    expectClock(start(BOARD), '60', 'It shows whole seconds, and a second is 1000 ms.');
  }),
);

test('the clock counts down, rounding up', () => {
  const game = start(BOARD, { flags });
  expectClock(game.tick(7), '60', 'Round up, with Math.ceil.');
  expectClock(game.tick(1), '59', 'Show the time from game.timeMs until endsAt.');
  expectClock(game.tick(42), '53');
});

test(
  'the figures of other steps are kept',
  alone('gauges', () => {
    const game = start(BOARD);
    const list = game.call('gauges', [{ label: 'Jumps', value: '2' }], game.draft());
    const labels = list.map((gauge) => gauge.label).sort();
    game.expectValue(
      'The labels',
      labels,
      ['Jumps', 'Time'],
      'Add to the list that you are given.',
    );
  }),
);

test('after 60 seconds the game is over, whatever lives remain, and the clock shows 0', () => {
  const game = start(BOARD, { flags: [...flags, 'lives'] }).tick(428);
  game.expectThat(
    game.state.status === 'playing',
    `The game ended early, at ${game.state.timeMs} ms.`,
  );
  expectClock(game, '1');
  const tip = 'Call endGame once game.timeMs has reached or passed endsAt.';
  game.tick().expectValue('After 60060 ms, the status', game.state.status, 'lost', tip);
  game.expectThat(game.state.reason !== '', 'Give endGame a reason, for the player to read.');
  expectClock(game, '0');
});

test(
  'a tick that lands on exactly 60000 ms ends the game',
  alone('afterTick', () => {
    const game = start(BOARD);
    const later = game.draft();
    later.timeMs = 60000;
    game.call('afterTick', later);
    game.expectThat(
      later.pending.end !== undefined,
      'At 60000 ms the time is up. Compare with >=.',
    );
  }),
);

test('the clock never goes below 0', () => {
  const game = start(BOARD);
  const later = game.draft();
  later.timeMs = 62000;
  const [clock] = game.call('gauges', [], later);
  game.expectValue('After 62000 ms, the clock', clock?.value, '0', 'Math.max can hold it at 0.');
});

test('a faster snake does not make the clock faster', () => {
  const game = start(BOARD, { flags: [...flags, 'speed-up'], snake: { score: 20 } });
  expectClock(game.tick(50), '57', 'Go by game.timeMs, and not by the number of ticks.');
});

test('a lost life does not refill the clock', () => {
  const game = start({ flags: ['lives', 'fixed-start'], width: 16, height: 8 }).tick(9);
  expectClock(game, '59', 'Only onLevelStart sets endsAt.');
});

test('a door refills the clock to 60', () => {
  const game = start({ flags: ['doors', 'fixed-start'] }).wander(2000);
  expectClock(game, '59');
  game.put('door').tick();
  expectClock(game, '60', 'A new level ends 60000 ms after game.timeMs, which is not 0 by then.');
});

test('a level that starts at any time lasts 60 seconds', () => {
  const game = start(BOARD);
  forMany((any) => {
    const later = Object.assign(game.draft(), {
      timeMs: 20 * any.number(0, 9000),
      level: any.number(0, 3),
    });
    const began = later.timeMs;
    game.call('onLevelStart', later);
    const seconds = any.number(0, 60);
    later.timeMs += 60000 - seconds * 1000 + (seconds === 0 ? 0 : any.number(0, 999));
    const when = `At ${later.timeMs} ms, in a level that began at ${began}`;
    expectValue(`${when}, the clock`, game.call('gauges', [], later)[0]?.value, String(seconds));
    game.call('afterTick', later);
    expectThat(
      (later.pending.end !== undefined) === (seconds === 0),
      `${when}, the game should ${seconds ? 'go on' : 'end'}.`,
    );
  });
});
