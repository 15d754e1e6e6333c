import { afterAll, expect, test } from 'vitest';
import { GEM, GEM_TESTS, LEFT_EDGE } from '../support/extras.ts';
import { makeWorkshop } from '../support/workshop.ts';

const workshop = makeWorkshop();
afterAll(workshop.remove);
workshop.write('workshop.json', '{ "steps": [7] }');

const HUNT = 'exercises/hunts/07-wraparound.test.ts';
const run = (words) => workshop.run(words.split(' '));
const said = (code, words) => ({ code, out: expect.stringContaining(words) });

test('a hunt is begun, added to, and ends in a repair', async () => {
  expect(await run('hunt step7')).toMatchObject(said(1, 'caught 0 of 4'));
  workshop.write(HUNT, workshop.read(HUNT) + LEFT_EDGE);
  const { out } = await run('hunt 7');
  expect(out).toContain('caught 2 of 4');
  expect(out).toContain('what the bug did');
  expect(await run('hint hunt7')).toMatchObject(said(0, 'Bug 1 uses the width'));

  expect(await run('hunt step7 bug 2')).toMatchObject(said(2, 'until you have solved'));
  workshop.solve('step7');
  expect(await run('hunt step7 bug 1')).toMatchObject(said(2, 'Catch bug 1 first'));
  expect(await run('hunt step7 bug 2')).toMatchObject(said(1, 'Yours is at (-1, 1)'));
  expect(await run('trace hunt7-bug2')).toMatchObject(said(0, 'returned { x: -1, y: 1 }'));
  workshop.write('exercises/hunts/07-wraparound.bug2.ts', workshop.read('step7'));
  expect(await run('test hunt7-bug2')).toMatchObject(said(0, '0 failed'));

  expect(await run('reset hunt7')).toMatchObject({ code: 0 });
  expect(workshop.read(HUNT)).not.toContain(LEFT_EDGE);
  expect(await run('restore hunt7')).toMatchObject({ code: 0 });
  expect(workshop.read(HUNT)).toContain(LEFT_EDGE);
  expect(await run('hunt step20')).toMatchObject(said(2, 'step20 has no hunt'));
});

test('a new feature passes its tests, and is never written over', async () => {
  expect(await run('invent my-flag')).toMatchObject({ code: 0 });
  expect(await run('test my-flag')).toMatchObject(said(0, '3 passed, 0 failed'));
  expect(await run('invent my-flag')).toMatchObject(said(2, 'already have'));
  expect(await run('test my-flga')).toMatchObject(said(2, 'Did you mean my-flag?'));
});

test("a friend's file plays in a saved game and in the built one, and a broken one harms no step", async () => {
  workshop.solve('step7');
  workshop.write('exercises/own/treasure.ts', GEM);
  workshop.write('exercises/own/broken.ts', 'export const feature = {');
  expect(await run('test treasure')).toMatchObject(said(0, '1 passed'));
  expect(await run('test all')).toMatchObject(said(0, '1 of 1 steps pass'));
  workshop.write('game.json', '{ "version": 1, "features": ["treasure"], "ticks": 4 }');
  expect(await run('replay game.json')).toMatchObject(said(0, 'Score 7'));
  const { out } = await run('build mine');
  expect(out).toContain('broken is left out');
  expect(out).toMatch(/Your game has: wraparound, .*treasure\./);
});

test('TypeScript knows what a feature remembers, once it is told', async () => {
  const wrong = GEM.replace('+= 7', '+= 6');
  workshop.write('exercises/own/treasure.test.ts', GEM_TESTS);
  workshop.write('exercises/own/treasure.ts', wrong);
  for (const name of ['treasure', 'treasure.test'])
    expect((await run(`test ${name}`)).out).not.toMatch(/TypeScript|likely cause/);
  workshop.write('exercises/own/treasure.ts', wrong.replace('gems: number;', ''));
  expect(await run('test treasure')).toMatchObject(said(1, 'has not been told of gems'));
});
