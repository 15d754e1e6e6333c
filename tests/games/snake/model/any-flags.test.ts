// SWEEP=100 plays a hundred times as many games, and prints what they reached.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flaggedIn, ONLY_STEPS } from '../../../../src/course/catalogue.ts';
import { rivalPairs, turnOn } from '../../../../src/course/flags.ts';
import { pickRandom, randomInt, seedRandom } from '../../../../src/rules/random.ts';
import { DIRECTIONS } from '../../../../src/snake/cells.ts';
import { findDamage } from '../../../../src/snake/damage.ts';
import { press, startGame, tick } from '../../../../src/snake/engine.ts';
import { playScenario, recording, setupOf } from '../../../../src/snake/play/playback.ts';
import { snakeRules } from '../../../../src/snake/play/rules.ts';
import { flagsOf } from '../../../../src/snake/play/scenario-setup.ts';
import { parseScenario } from '../../../../src/snake/play/scenario.ts';
import { track as snakeTrack } from '../../../../src/snake/track.ts';
import { hastyWay } from './support/bot.ts';
import { checkPromises } from './support/promises.ts';

const SWEEP = Number(process.env.SWEEP ?? 1);
const FLAGS = flaggedIn(ONLY_STEPS, snakeTrack).map((step) => step.flag);
const SIZES = [
  { width: 8, height: 8 },
  { width: 20, height: 20 },
  { width: 23, height: 9 },
];

/** Starts that are an apple or two short of a booster, a flower or a door. */
const openings = fc.record({
  seed: fc.noBias(fc.nat()),
  level: fc.integer({ min: 0, max: 3 }),
  apples: fc.constantFrom(0, 4, 12, 14, 26, 39),
  /** The chance, in a hundred, of wild keys on each tick. */
  clumsiness: fc.constantFrom(0, 2, 10, 40),
});

/** Plays one game, checking it after every key and tick, and counts what happened in `reached`. */
function playAndCheck({ clumsiness, ...opening }, ticks, reached) {
  const start = { version: 1, ...opening };
  const hands = { random: seedRandom(start.seed + 1) };
  const count = (what) => (reached[what] = (reached[what] ?? 0) + 1);
  const keys = [];
  let game = startGame(
    snakeRules(ONLY_STEPS, flagsOf(ONLY_STEPS, start)),
    setupOf(ONLY_STEPS, start),
  );
  checkPromises(game);
  const goOnTo = (next) => {
    if (next === game) return;
    checkPromises(next, game);
    for (const { type, kind } of next.events) count(kind ? `${type} ${kind}` : type);
    const hasDied = next.events.some(({ type }) => type === 'die');
    if (hasDied && next.status === 'playing') count('new life');
    if (hasDied || next.status !== 'playing') count(next.reason);
    game = next;
  };
  while (game.status === 'playing' && game.ticks < ticks) {
    goOnTo(tick(game));
    count('ticks');
    for (const { player, direction: heading } of game.snakes) {
      const ways =
        randomInt(hands, 0, 99) < clumsiness
          ? Array.from({ length: randomInt(hands, 0, 4) }, () => pickRandom(hands, DIRECTIONS))
          : [hastyWay(game, game.snakes[player - 1])].filter((way) => way !== heading);
      for (const direction of ways) {
        keys.push({ tick: game.ticks + 1, player, direction });
        goOnTo(press(game, player, direction));
      }
    }
  }
  count('games');

  const saved = recording(ONLY_STEPS, start, keys, game.ticks);
  const opened = parseScenario(ONLY_STEPS, JSON.stringify(saved));
  const flags = flagsOf(ONLY_STEPS, opened);
  // The quick comparison decides; the slow one only explains.
  for (const order of [flags, flags.toReversed()]) {
    const replayed = playScenario({ ...opened, features: order }, snakeRules(ONLY_STEPS, order));
    if (!isDeepStrictEqual(replayed, game)) expect(replayed).toStrictEqual(game);
  }
}

function expectToHaveReached(reached, wanted) {
  if (SWEEP > 1) console.log(reached);
  expect(Object.keys(reached)).toEqual(expect.arrayContaining(wanted));
}

const TIME_LIMIT = 300_000 * SWEEP;

test('every compatible pair of flags holds together', { timeout: TIME_LIMIT }, () => {
  const pairs = FLAGS.flatMap((first, index) =>
    FLAGS.slice(index + 1).map((second) => [first, second]),
  ).filter((pair) => rivalPairs(ONLY_STEPS, pair).length === 0);
  const reached = {};
  pairs.forEach((features, index) => {
    SIZES.forEach((size, place) => {
      // The first eagle takes over a hundred ticks to come, so such a pair gets one long game.
      const ticks = SWEEP > 1 || (features.includes('eagles') && place === 1) ? 150 : 20;
      fc.assert(
        fc.property(openings, (opening) => {
          playAndCheck({ features, ...size, ...opening }, ticks, reached);
        }),
        { seed: index * SIZES.length + place, numRuns: SWEEP, endOnFailure: true },
      );
    });
  });
  expectToHaveReached(reached, ['eat apple', 'new life', 'level', 'teleport', 'appear eagle']);
});

test('random larger sets of flags hold together', { timeout: TIME_LIMIT }, () => {
  const sets = fc
    .shuffledSubarray(FLAGS, { minLength: 8 })
    .map((flags) => flags.reduce((on, flag) => turnOn(ONLY_STEPS, on, flag), []));
  const side = fc.oneof(fc.constantFrom(8, 16, 20), fc.integer({ min: 8, max: 30 }));
  const reached = {};
  fc.assert(
    fc.property(sets, side, side, openings, (features, width, height, opening) => {
      playAndCheck({ features, width, height, ...opening }, SWEEP > 1 ? 600 : 160, reached);
    }),
    { seed: 1, numRuns: 40 * SWEEP, endOnFailure: true, unbiased: true },
  );
  const meals = ['eat apple', 'eat booster', 'eat flower'];
  const arrivals = ['appear trap', 'appear door', 'appear eagle'];
  const fates = ['cut', 'teleport', 'new life', 'level', 'win', 'lose'];
  expectToHaveReached(reached, [...meals, ...arrivals, ...fates]);
});

test('a scenario on any board, however small or crowded, plays without an error', () => {
  const sets = fc
    .shuffledSubarray(FLAGS)
    .map((flags) => flags.reduce((on, flag) => turnOn(ONLY_STEPS, on, flag), []));
  const scenarios = fc
    .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 9 }))
    .chain(([width, height]) => {
      const cell = fc.tuple(fc.nat(width - 1), fc.nat(height - 1));
      const direction = fc.constantFrom(...DIRECTIONS);
      const kind = fc.constantFrom(...snakeRules(ONLY_STEPS, []).kinds.keys());
      const snake = fc.record({ body: fc.array(cell, { minLength: 1 }), direction });
      const items = fc.uniqueArray(fc.record({ kind, at: cell }), {
        selector: ({ at }) => at.join(),
      });
      return fc.record({
        features: sets,
        width: fc.constant(width),
        height: fc.constant(height),
        level: fc.nat(3),
        apples: fc.constantFrom(0, 14, 39),
        snakes: fc.array(snake, { minLength: 1, maxLength: 2 }),
        items: fc.option(items, { nil: undefined, freq: 3 }),
        keys: fc.array(fc.record({ tick: fc.integer({ min: 1, max: 12 }), direction })),
      });
    });
  fc.assert(
    fc.property(scenarios, (fields) => {
      const text = JSON.stringify({ version: 1, ...fields, ticks: 130 });
      const scenario = parseScenario(ONLY_STEPS, text);
      const game = playScenario(scenario, snakeRules(ONLY_STEPS, flagsOf(ONLY_STEPS, scenario)));
      expect(findDamage([game])).toBeUndefined();
    }),
    { seed: 1, numRuns: 200 * SWEEP },
  );
});
