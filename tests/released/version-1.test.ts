// fixtures/version-1.zip.base64 was made with commit ceab243 and its own commands. It holds solved
// exercises, a new step of each game, a backup, a hint count, settings, a hand-in and a scenario,
// and under expected/ what that release made of them. Its scores are in tests/games/snake/play/fixtures.
import { afterAll, expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { onlyMarks } from '../authoring/support.ts';
import { makeWorkshop, remove } from '../support/workshop.ts';
import { releasedFiles } from './support.ts';

const workshop = makeWorkshop();
afterAll(workshop.remove);

// An instructor's own steps would take the same numbers as the fixture's.
for (const { track, number, slug } of steps) {
  if (number > (track.name === 'snake' ? 29 : 4))
    remove(workshop.pathOf(`features/${track.name}/${slug}`));
}
for (const [file, bytes] of releasedFiles('version-1')) workshop.write(`./${file}`, bytes);

test('solved exercises pass, and so do the solutions of new steps', async () => {
  expect((await workshop.run(['test', 'all'])).out).toContain('33 of 35 steps pass.');
  const solutions = await workshop.run(['test', 'step30', 'simon5'], {
    WORKSHOP_CODE: 'solutions',
  });
  expect(solutions).toMatchObject({ code: 0 });
  expect(await workshop.run(['fairness', 'step30', 'simon5'])).toMatchObject({ code: 0 });
});

test('a hand-in gets the same marks', async () => {
  await workshop.run(['grade', 'class', 'out']);
  expect(onlyMarks(workshop.pathOf('out/grades.csv'))).toEqual(
    onlyMarks(workshop.pathOf('expected/grades.csv')),
  );
});

test("a scenario that plays the student's code ends the same", async () => {
  const { stdout } = await workshop.run(['replay', 'game.json', '--json']);
  expect(stdout).toBe(workshop.read('expected/replay.json'));
});

test('hints go on from where they were, and a backup is restored', async () => {
  expect((await workshop.run(['hint', 'step3'])).out).toContain('Hint 2 of 3');
  await workshop.run(['restore', 'step7']);
  expect(workshop.read('step7')).toContain('// my first try');
});
