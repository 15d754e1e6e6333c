import { afterAll, describe, expect, test } from 'vitest';
import { firstFailure } from '../../src/checker/verdict.ts';
import { findWork } from '../../src/course/step-names.ts';
import { bugsOf } from '../../src/kinds/hunt/bugs.ts';
import { catchesIn, hunts } from '../../src/kinds/hunt/hunts.ts';
import { disk } from '../../src/node/disk.ts';
import { readText } from '../../src/node/project.ts';
import { createRunner } from '../../src/node/runner.ts';
import { checkExercise, starterOf } from '../../src/workspace/files.ts';
import { catalogueIn } from '../../src/workspace/kinds.ts';
import { LEFT_EDGE, testsFor } from '../support/extras.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';

const runner = createRunner();
afterAll(() => runner.close());

const hunt = (step, text) => checkExercise(disk, runner, step, { text });
const hunt7 = (body) => hunt(findWork(catalogueIn(disk), 'hunt7'), testsFor('wraparound', body));

test('steps 1 to 16 have a hunt', () => {
  expect(hunts.map(({ step }) => step.number)).toEqual(
    Array.from({ length: 16 }, (_, at) => at + 1),
  );
});

describe.each(hunts)('$id', (work) => {
  const count = bugsOf(disk, work.step).length;

  // A model wrote these examples from the lessons and the reference alone.
  test('true examples catch every bug', async () => {
    const verdict = await hunt(
      work,
      readText(`tests/checker/fixtures/hunts/${work.step.slug}.txt`),
    );
    expect(firstFailure(verdict)).toBeUndefined();
    expect(count).toBeGreaterThan(2);
    expect([verdict.status, verdict.summary]).toEqual(['passed', `caught ${count} of ${count}`]);
  });

  test.each([
    ['an empty file', ''],
    [
      'a file that always fails',
      testsFor(work.flag, `test('no', () => start().tick().expectThat(false, 'No.'));`),
    ],
    ['the starter', starterOf(disk, work)],
  ])('%s catches none', async (name, text) => {
    const verdict = await hunt(work, text);
    expect([verdict.status, verdict.summary]).toEqual(['failed', `caught 0 of ${count}`]);
    expect(Boolean(firstFailure(verdict))).toBe(name !== 'the starter');
  });
});

test("a step's own tests are ordinary examples", async () => {
  const verdict = await hunt(
    findWork(catalogueIn(disk), 'hunt12'),
    readText(stepNamed('step12').files.test),
  );
  expect(verdict.status).toBe('passed');
});

test('a caught bug is drawn, and an untrue example is drawn beside the truth', async () => {
  const verdict = await hunt7(`${LEFT_EDGE}
    test('untrue', () => { start('o o @').tick().expectBoard('o o @'); });`);
  const titles = ({ pictures }) => pictures.map(({ title }) => title);
  expect(verdict.summary).toBe('caught 2 of 4');
  expect(catchesIn(verdict)[1].by).toBe('the left edge');
  expect(titles(catchesIn(verdict)[1].failure)).toEqual([
    'before',
    'your example',
    'what the bug did',
  ]);
  const { failure } = firstFailure(verdict);
  expect(titles(failure)).toEqual(['before', 'your example', 'what really happens']);
  expect(failure.message).toBe('The head should be at (2, 0). The real one is at (0, 0).');
});

test("a bug's error quotes none of its code", async () => {
  const text = testsFor('grow-on-eat', `test('eats', () => { start('o o @ A .').tick(); });`);
  const verdict = await hunt(findWork(catalogueIn(disk), 'hunt5'), text);
  expect(catchesIn(verdict)[0].failure.message).toBe('onAppleEaten stopped with an error.');
  expect(JSON.stringify(verdict)).not.toContain('snake.body.length');
});

test.each([
  ['a variable', `let runs = 0; test('t', () => expect(++runs).toBe(1));`],
  [
    'the kit',
    `test('t', () => { const was = gamesWith.seen; try { gamesWith.seen = 1; } catch {} expect(was).toBe(undefined); });`,
  ],
  [
    'a prototype',
    `test('t', () => { const all = Object.getPrototypeOf(start()); const was = all.seen; try { all.seen = 1; } catch {} expect(was).toBe(undefined); });`,
  ],
  [
    'an error',
    `test('t', () => { try { expect(1).toBe(2); } catch (error) { const was = error.constructor.seen; try { error.constructor.seen = 1; } catch {} expect(was).toBe(undefined); } });`,
  ],
  [
    'an untrue example',
    `let isSet = false; test('a', () => { isSet = true; expect(1).toBe(2); }); test('b', () => expect(isSet).toBe(true));`,
  ],
  ['luck', `test('t', () => expect(Math.random()).not.toBe(2));`],
])('an example cannot tell a bug from the solution by %s', async (_how, body) => {
  const verdict = await hunt7(body);
  expect(verdict.tests.at(-1).failure).toBeUndefined();
  expect(verdict.summary).toBe('caught 0 of 4');
});

test("examples cannot reach the game's rules, or change a later verdict", async () => {
  const verdict = await hunt7(`test('t', () => {
    const game = start();
    expect(Object.values(game).some((it) => it?.kinds)).toBe(false);
    Object.getPrototypeOf(game).expectBoard = () => {};
  });`);
  expect(firstFailure(verdict).failure.message).toContain('cannot be changed');
  const wrong = solutionText('step7').replace('x = 0', 'x = 1');
  expect((await runner.check(stepNamed('step7'), { text: wrong })).status).toBe('failed');
});

test.each([
  ['has an endless loop', `test('t', () => { while (true) {} });`, /:4: This loop ran too long/],
  ['plays without end', `test('t', () => { start().tick(1e9); });`, /called too many times/],
  ['is inside another', `test('a', () => { test('b', () => {}); });`, /cannot be inside a test/],
  ['has a ragged board', `test('t', () => { start('o @ .\\n. .'); });`, /:4: .*rows of this board/],
  ['lacks an import', `test('t', () => { seeds(3); });`, /import \{ seeds \} from '#kit\/snake'/],
  [
    'names a check without calling it',
    `test('t', () => { start().expectDead; });`,
    /write expectDead\(\)/,
  ],
  ['leaves out a name', `test('t', () => { start().expectValue(0, 0); });`, /three values/],
  ['presses no key', `test('t', () => { start().press('Up'); });`, /press\(\) needs/],
  ['asks for no item', `test('t', () => { start().items('aple'); });`, /a kind of item/],
  ['calls what is not there', `test('t', () => { start().move(); });`, /has no move.*tick/],
  ['names another flag', `gamesWith('walls');`, /this file's flag, 'wraparound'/],
  ['imports the solution', `import '../../solutions/snake/07-wraparound.ts';`, /solutions\//],
  ['has no tests', '', /has no tests yet/],
  [
    'fails with no sentence',
    `test('t', () => start().expectThat(false, { a: 1 }));`,
    /object|a: 1/,
  ],
])('a file that %s is told so', async (_what, body, says) => {
  const verdict = await hunt7(body);
  expect(firstFailure(verdict).failure.message).toMatch(says);
  expect(verdict.summary).toBe('caught 0 of 4');
});

test('describe, each, beforeEach and expect work as in Vitest', async () => {
  const verdict = await hunt7(`import { describe, beforeEach } from 'vitest';
    describe('edges', () => {
      let game;
      beforeEach(() => { game = start('. . .\\no @ .\\n. . .'); });
      test.each([['up', 2], ['down', 0]])('going %s ends in row %i', (key, y) => {
        expect(game.press(key).tick(2).head).toEqual({ x: 1, y });
        expect(game.head).toBe(game.head);
        expect(game.head).not.toBe({ ...game.head });
      });
    });`);
  expect(verdict.tests).toMatchObject([
    { name: 'going up ends in row 2' },
    { name: 'going down ends in row 0' },
  ]);
  expect(firstFailure(verdict)).toBeUndefined();
  expect(catchesIn(verdict).some(Boolean)).toBe(true);
});

test('a score can be given with no drawing, and a question to a hook draws no board', async () => {
  const verdict = await hunt7(`test('t', () => {
    const game = start({ snake: { score: 5 } });
    game.expectValue('The score', game.snake.score, 5);
    game.expectValue('The answer', game.call('allowTurn', 'up', 'down'), false);
  });`);
  expect(firstFailure(verdict).failure).toMatchObject({
    message: 'The answer should be false. The real one is true.',
    pictures: [],
  });
});
