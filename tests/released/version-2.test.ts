// fixtures/version-2.zip.base64 was made with commit 4920a75, by its own page and commands.
//   class/Ada.zip      a hand-in with steps 1 and 7, a hunt, a repair and an own feature
//   out/overrides.csv  marks by hand for that hand-in, in the course that workshop.json sets
//   simon.json         a saved game of Simon
//   expected/          the grades and the replay that the release gave
//   handout/           what a student has in a handout, with step 7 solved
//   browser/           the browser's storage, which tests/browser/released.test.ts opens
import fs from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { onlyMarks, runIn } from '../authoring/support.ts';
import { makeWorkshop } from '../support/workshop.ts';
import { releasedFiles } from './support.ts';

const workshop = makeWorkshop();
afterAll(workshop.remove);
for (const [file, bytes] of releasedFiles('version-2')) workshop.write(`./${file}`, bytes);

test('a hand-in and its overrides give the same marks and comments', async () => {
  expect((await workshop.run(['grade', 'class', 'out'])).code).toBe(0);
  expect(onlyMarks(workshop.pathOf('out/grades.csv'))).toEqual(
    onlyMarks(workshop.pathOf('expected/grades.csv')),
  );
  const feedback = workshop.read('out/feedback/Ada.html');
  for (const words of ['A fine idea, Zoë', 'Nearly there', 'caught 2 of 4', 'treasure'])
    expect(feedback).toContain(words);
});

test("the hand-in's hunt, repair and own feature get the same verdicts", async () => {
  for (const [file, bytes] of Object.entries(unzipSync(workshop.bytesOf('class/Ada.zip'))))
    if (/^exercises\/(hunts|own)\//.test(file)) workshop.write(file, bytes);
  workshop.solve('step7');
  expect((await workshop.run(['hunt', 'step7'])).out).toContain('caught 2 of 4');
  expect(await workshop.run(['test', 'hunt7-bug2'])).toMatchObject({ code: 0 });
  expect((await workshop.run(['test', 'treasure'])).out).toContain('1 passed, 0 failed');
});

test('a game of Simon ends the same', async () => {
  const { stdout } = await workshop.run(['replay', 'simon.json', '--json']);
  expect(JSON.parse(stdout)).toMatchObject(JSON.parse(workshop.read('expected/simon-replay.json')));
});

test("in a newer handout, work is kept, untouched starters are renewed, and the hand-in names the student's handout", async () => {
  for (const slug of ['07-wraparound', '08-self-kill']) {
    const solution = `solutions/snake/${slug}.ts`;
    workshop.write(solution, `// Corrected.\n${workshop.read(solution)}`);
  }
  const root = path.join(workshop.scratch, 'course');
  expect((await workshop.run(['handout', root])).code).toBe(0);
  fs.symlinkSync(workshop.pathOf('./node_modules'), path.join(root, 'node_modules'), 'junction');
  await fs.promises.cp(workshop.pathOf('handout/'), root, { recursive: true });
  const read = (file: string) => fs.readFileSync(path.join(root, file));

  const { out } = await runIn(root, ['handin', 'Bo']);
  expect(out).toContain('exercises/snake/08-self-kill.ts is brought up to date.');
  expect(out).toContain('step7 has a new starter. Your work is kept.');
  expect(String(read('exercises/snake/08-self-kill.ts'))).toContain('// Corrected.');
  expect(read('exercises/snake/07-wraparound.ts')).toEqual(
    workshop.bytesOf('handout/exercises/snake/07-wraparound.ts'),
  );
  const { madeOn, tests, lessons } = JSON.parse(workshop.read('handout/handout.json'));
  const manifest = JSON.parse(strFromU8(unzipSync(read('Bo.zip'))['handin.json']));
  expect(manifest.handout).toMatchObject({ madeOn, tests, lessons });
});
