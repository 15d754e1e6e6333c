import { afterAll, expect, test } from 'vitest';
import { findCause } from '../../src/checker/try-fixes.ts';
import { firstFailure, isFitToPlay } from '../../src/checker/verdict.ts';
import { choose } from '../../src/course/choice.ts';
import { catalogueOfInventions, inventionOf } from '../../src/course/inventions.ts';
import { parseSettings } from '../../src/course/settings.ts';
import { readText } from '../../src/node/project.ts';
import { createRunner } from '../../src/node/runner.ts';
import { compileSource } from '../../src/sandbox/compile/compile.ts';
import { leftOutOf, putOutByRivals } from '../../src/workspace/left-out.ts';
import { GEM, GEM_TESTS, testsFor } from '../support/extras.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';

const runner = createRunner();
afterAll(() => runner.close());

const check = (text, tests = GEM_TESTS, flag = 'treasure') =>
  runner.check(inventionOf(flag), { text }, { kind: 'invention', given: { text: tests } });
const featureOf = (flag, text) => compileSource(inventionOf(flag), { text }).feature;

test('a feature has its items, memory and hooks from its one file, and its values can be traced', async () => {
  const verdict = await check(GEM);
  expect(verdict.status).toBe('passed');
  expect(verdict.compiled.feature).toMatchObject({
    title: 'Treasure',
    hooks: ['onLevelStart', 'onEnter'],
    items: { gem: { symbol: '*', look: [{ fill: 'magenta' }] } },
  });
  expect(verdict.compiled.slips).toEqual([]);
  expect((await runner.trace(verdict, 0)).calls).toHaveLength(2);
});

// A model built these from the lesson and the reference alone.
test.each(['bomb', 'hunger', 'mouse'])("the lesson's idea %s passes its tests", async (flag) => {
  const [code, tests] = ['', '.test'].map((it) =>
    readText(`tests/checker/fixtures/own/${flag}${it}.txt`),
  );
  const verdict = await check(code, tests, flag);
  expect(firstFailure(verdict)).toBeUndefined();
  expect(verdict.tests.length).toBeGreaterThan(2);
});

test.each([
  ["look: 'magenta'", "look: '💎💎'", 6, 'look should be one emoji'],
  ["look: 'magenta'", 'look: magenta', 6, "needs quotes: 'magenta'"],
  ["look: 'magenta'", "lok: 'magenta'", 6, 'Did you mean look?'],
  ["look: 'magenta'", "symbol: '*'", 6, 'Give gem a look'],
  ["look: 'magenta'", "look: 'red', symbol: 'A'", 6, 'A stands for the item apple'],
  ['{ gem: {', '{ wall: {', 6, 'already has an item called wall'],
  ['{ gems: 0 }', '{ nextFlowerAt: 0 }', 7, 'life-flower already remembers'],
  ['{ gems: 0 }', '{ gems: Math.random() }', 7, 'only plain values'],
  ['memory:', "needs: ['eat-aple'], memory:", 7, 'Did you mean eat-apple?'],
  ['memory:', "needs: ['self-kill', 'tail-cut'], memory:", 7, 'cannot both be on'],
  ['memory:', 'memry:', 7, 'Did you mean memory?'],
  ['function onEnter', 'function onEntre', 21, 'Did you mean onEnter?'],
  ['export function onEnter', 'function onEnter', 21, 'Write export in front of onEnter'],
  ['export const feature', 'const feature', undefined, 'should describe itself'],
])('%s written as %s is refused at line %s', async (right, wrong, line, says) => {
  const verdict = await check(GEM.replace(right, wrong));
  expect(verdict.fault.message).toContain(says);
  expect(verdict.fault.line).toBe(line);
  expect(isFitToPlay(verdict)).toBe(false);
});

const FORGETFUL = GEM.replace('memory: { gems: 0 },', '');

test.each([
  ['with no starting value', FORGETFUL, 'like this: memory: { gems: 0 },'],
  ['that is misspelt', GEM.replace('memory.gems', 'memory.gem'), 'Did you mean gems?'],
])('a memory %s is named as the cause', async (_, text, says) => {
  const cause = await findCause(text, await check(text), 'exercises/own/treasure.ts', check);
  expect(cause).toMatchObject({ line: 25, message: expect.stringContaining(says) });
});

test('a memory of the game, asked of a snake, gets a warning', async () => {
  const { slips } = (await check(GEM.replace('game.memory', 'snake.memory'))).compiled;
  expect(slips).toMatchObject([{ line: 25, message: expect.stringContaining('snakeMemory') }]);
});

test.each([
  'game.memory.gems = 0; game.memory.gems++;',
  'game.memory.gems ??= 0; game.memory.gems++;',
  'Object.assign(game.memory, { gems: 0 }); game.memory.gems++;',
  'snake.score += game.memory.gems ?? 0;',
  'snake.score += game.memory.nextFlowerAt - 1;',
])('%s gets no warning', (line) => {
  const text = FORGETFUL.replace('game.memory.gems += 1;', line);
  expect(compileSource(inventionOf('treasure'), { text }).slips).toEqual([]);
});

test('constants, sums and joined emoji can be used in a feature', () => {
  const text = `const LIFE = 5 * 1000;
    export const feature = { items: { crew: { look: '👩‍🚀', lifeMs: LIFE } }, memory: { last: -1 } };`;
  expect(featureOf('crew', text)).toMatchObject({
    items: { crew: { lifeMs: 5000, look: [{ text: '👩‍🚀' }] } },
    memory: { last: -1 },
  });
});

test('it still plays while a test fails or cannot run, but not while its own code throws', async () => {
  const verdicts = [
    await check(GEM.replace('+= 7', '+= 1')),
    await check(GEM, 'test(('),
    await check(GEM.replace('snake.score', 'snake.nothing.score')),
  ];
  expect(verdicts.map(({ status }) => status)).toEqual(['failed', 'failed', 'failed']);
  expect(verdicts.map(isFitToPlay)).toEqual([true, true, false]);
  expect(firstFailure(verdicts[1]).failure.fault.file).toBe('exercises/own/treasure.test.ts');
});

test('it mixes with every step, and leaves nothing behind for the next check', async () => {
  const tests = testsFor(
    'treasure',
    `test('t', () => {
      const flags = ['harder-levels', 'smooth-graphics', 'sound', 'traps', 'portals', 'lives'];
      const game = start({ flags }).put('gem').tick();
      expect(game.snake.score).toBe(7);
    });`,
  );
  expect(firstFailure(await check(GEM, tests))).toBeUndefined();
  const text = solutionText('step12').replace("addItem(game, 'booster'", "addItem(game, 'gem'");
  const { failure } = firstFailure(await runner.check(stepNamed('step12'), { text }));
  expect(failure.message).toContain('needs a kind of item');
});

test('it has a flag in the URL, with its needs, and is in the preset mine', () => {
  const catalogue = catalogueOfInventions([
    featureOf('treasure', GEM.replace('memory:', "needs: ['lives'], memory:")),
  ]);
  const known = { catalogue, settings: parseSettings(), solved: ['treasure'], home: 'step=0' };
  const choice = choose('?treasure&wraparound&code=solutions', known);
  expect(choice.flags.slice(-3)).toEqual(['wraparound', 'lives', 'treasure']);
  expect(choice.mine.map(({ id }) => id)).toEqual(['treasure']);
  expect(choose('?preset=mine', known).flags).toEqual(['lives', 'treasure']);
  expect(choose('?tresure', known).messages[0]).toContain('Did you mean treasure?');
});

test('two that add the same name are not on together, and the page says why', () => {
  const catalogue = catalogueOfInventions([featureOf('one', GEM), featureOf('two', GEM)]);
  const known = { catalogue, settings: parseSettings(), solved: ['one', 'two'], home: 'step=0' };
  const { flags, messages } = choose('?preset=mine', known);
  expect(flags).toEqual(['two']);
  expect(messages).toEqual([expect.stringContaining('two and one both have an item called gem')]);
});

const withHook = (
  hook,
) => `export const feature = { items: { pit: { look: 'black', nature: 'hazard' } } };
import { addItem, randomFreeCell } from '#snake';
export function ${hook}`;
const NO_GAME = testsFor('treasure', `test('nothing', () => {});`);

test.each([
  ['gauges() { return 3; }', 'gauges returned 3'],
  ['segmentColor() {}', 'segmentColor returned nothing'],
  ["segmentColor(index, color) { return index < 8 ? color : 'reed'; }", "returned 'reed'"],
  ['gameOverScreen() { return { title: 1 }; }', 'gameOverScreen returned'],
  ['notesFor(event) { return event.type === "eat" ? [{ hz: -1 }] : []; }', 'notesFor returned'],
  ['pastEdge() { return 0; }', 'pastEdge returned 0'],
  ['afterTick(game) { if (game.timeMs > 10000) game.no.way; }', 'In afterTick'],
  ['onDeath() { while (true) {} }', 'loop'],
  [
    `buttons() { return [{ label: 'Go', corner: 'top-left' }]; }
     export function afterButton() {}`,
    'afterButton returned nothing',
  ],
  [
    `onAppleEaten(game) { addItem(game, 'pit', randomFreeCell(game)); }
     export function onEnter(game, snake, item) { if (item.kind === 'pit') snake.no.way; }`,
    'In onEnter',
  ],
])('%s fails in play, though its own tests pass', async (hook, says) => {
  const verdict = await check(withHook(hook), NO_GAME);
  expect(firstFailure(verdict)).toMatchObject({
    name: 'it can be played without an error',
    failure: { message: expect.stringContaining(says) },
  });
  expect(isFitToPlay(verdict)).toBe(false);
});

test('play is the same each time, is tried even if the tests cannot run, and has values', async () => {
  const text = withHook('gauges(list, game) { return game.ticks > 9 ? Math.random() : list; }');
  const [verdict, again] = [await check(text, 'test(('), await check(text, 'test((')];
  expect(again.tests).toEqual(verdict.tests);
  expect(isFitToPlay(verdict)).toBe(false);
  const { calls, opensAt } = await runner.trace(verdict, 1);
  expect(calls[opensAt].states[0].ticks).toBe(10);
});

test('what a game leaves out is named, with the reason', async () => {
  const catalogue = catalogueOfInventions([featureOf('treasure', GEM)]);
  const verdicts = [
    await check(GEM.replace('snake.score += 7', 'snake.no.way')),
    await runner.check(stepNamed('step1'), { text: 'export function (' }),
    await runner.check(stepNamed('step2'), { text: solutionText('step2') }),
  ];
  expect(leftOutOf(catalogue, verdicts).map(({ work, reason }) => [work.id, reason])).toEqual([
    ['step1', 'it does not pass yet.'],
    [
      'treasure',
      expect.stringContaining('error on line 24, in the test "a gem scores 7". In onEnter'),
    ],
  ]);
  expect(putOutByRivals(catalogue, ['step7', 'step8', 'step9'].map(stepNamed))).toMatchObject([
    { work: { flag: 'self-kill' }, reason: 'it cannot be on together with tail-cut.' },
  ]);
});
