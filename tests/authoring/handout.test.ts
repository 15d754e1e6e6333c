import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { disk } from '../../src/node/disk.ts';
import { ROOT } from '../../src/node/project.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { makeWorkshop, solutionText, stepNamed } from '../support/workshop.ts';
import {
  addPrivateFiles,
  contentsOf,
  filesHolding,
  onlyMarks,
  PRIVATE,
  runIn,
  typeIn,
} from './support.ts';

const SETTINGS = '{ "steps": [3, 7], "points": { "step3": 4, "step7": 6 } }';
const instructor = makeWorkshop();
const root = path.join(instructor.scratch, 'for students');
const exercise = path.join(root, stepNamed('step3').files.exercise);
let made;
let handout;

beforeAll(async () => {
  addPrivateFiles(instructor);
  instructor.write('.git/HEAD', PRIVATE);
  instructor.write('workshop.json', SETTINGS);
  instructor.solve('step3');
  instructor.write('exercises/snake/07-wraparound copy.ts', solutionText('step7'));
  instructor.write('solutions/snake/07-wraparound.ts.bak', solutionText('step7'));
  instructor.write('docs/notes.md', `Before\n\n\`\`\`ts\n${solutionText('step7')}\`\`\`\n\nAfter`);
  made = await instructor.run(['handout', root]);
  handout = contentsOf(root);
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'), 'junction');
});
afterAll(instructor.remove);

test('it says what it made, and that minified is not secret', () => {
  expect(made.code).toBe(0);
  expect(made.out).toContain('2 steps, worth 10 points');
  expect(made.out).toContain('not secret');
  expect(made.out).not.toContain('quotes the solution');
});

test('it has the settings and nothing private, and its first command lays out fresh starters', async () => {
  await runIn(root, ['hint', 'step3']);
  for (const step of steps) {
    expect(handout[step.files.exercise]).toBeUndefined();
    expect(fs.readFileSync(path.join(root, step.files.exercise), 'utf8')).toBe(
      starterOf(disk, step),
    );
  }
  expect(handout['workshop.json']).toBe(SETTINGS);
  expect(filesHolding(PRIVATE, handout)).toEqual([]);
  expect(Object.keys(handout).filter((file) => /^(tests\/fair|bench)/.test(file))).toEqual([]);
});

test("no solution's text is found in it", () => {
  const flat = (text) => text.replaceAll(/\s+/g, ' ');
  const pages = Object.fromEntries(Object.entries(handout).map(([name, it]) => [name, flat(it)]));
  let searches = 0;
  for (const step of steps) {
    for (const [, code] of solutionText(step.id).matchAll(/\/\/ >>>.*\n([\s\S]*?)\/\/ <<</g)) {
      const lines = code.split('\n').filter((line) => !/^\s*(\/\/ >|$)/.test(line));
      const runs = lines.slice(3).map((_, index) => lines.slice(index, index + 4));
      for (const text of [lines, ...runs].map((run) => flat(run.join(' ')).trim())) {
        if (text.replaceAll(/\W/g, '').length < 40) continue;
        expect(filesHolding(text, pages), `${step.id}: ${text}`).toEqual([]);
        searches++;
      }
    }
  }
  expect(searches).toBeGreaterThan(100);
});

test('a doc loses only the code that quotes a solution', () => {
  expect(handout['docs/notes.md']).toMatch(/^Before\n\n_This example is left out.*\n\nAfter/);
});

test('lessons keep two hints, and no page links to a file that was left out', () => {
  expect(handout[stepNamed('step7').files.lesson].match(/^## Hint \d/gm)).toEqual([
    '## Hint 1',
    '## Hint 2',
  ]);
  for (const file of Object.keys(handout).filter((name) => name.endsWith('.md'))) {
    for (const [, to] of handout[file].matchAll(/\]\(([\w./-]+)[#)]/g)) {
      expect(fs.existsSync(path.join(root, file, '..', to)), `${file}: ${to}`).toBe(true);
    }
  }
});

test('diff says that it is off, and commands that cannot work are gone', async () => {
  expect((await runIn(root, ['diff', 'step3'])).out).toMatch(/\boff\b/);
  const scripts = Object.keys(JSON.parse(handout['package.json']).scripts);
  expect(scripts.filter((name) => /^(new|handout|starters|test:fair)/.test(name))).toEqual([]);
  expect((await runIn(root, ['--help'])).out).not.toContain('handout');
  expect((await runIn(root, ['starters'])).out).toContain('There is no command "starters"');
});

test("it has the students' docs, and neither the instructor's docs nor the teacher's page", async () => {
  const docs = Object.keys(handout).flatMap((file) => /^docs\/(.*)\.\w+$/.exec(file)?.[1] ?? []);
  expect(docs).toEqual(expect.arrayContaining(['browsers', 'hooks', 'your-work']));
  expect(docs.filter((name) => /teach|mark|grad|writing-a/.test(name))).toEqual([]);
  expect(Object.keys(handout).filter((file) => file.startsWith('src/teacher/'))).toEqual([]);
  expect(await runIn(root, ['build', 'teacher'])).toEqual({
    code: 2,
    out: expect.stringContaining("cannot be built from the students' copy"),
  });
});

test('a step can be solved, reset, restored, handed in and graded', async () => {
  expect(await runIn(root, ['test', 'step3'])).toEqual({
    code: 1,
    out: expect.stringContaining('not started'),
  });
  fs.writeFileSync(
    exercise,
    `export function allowTurn(previous, wanted) {
       return { up: 'down', down: 'up', left: 'right', right: 'left' }[previous] !== wanted;
     }`,
  );
  await runIn(root, ['reset', 'step3']);
  expect(fs.readFileSync(exercise, 'utf8')).toBe(starterOf(disk, stepNamed('step3')));
  await runIn(root, ['restore', 'step3']);
  expect((await runIn(root, ['test', 'step3'])).code).toBe(0);

  await runIn(root, ['handin', 'student-1']);
  instructor.write('week1/student-1.zip', fs.readFileSync(path.join(root, 'student-1.zip')));
  expect((await instructor.run(['grade', 'week1', 'out'])).code).toBe(0);
  const marks = onlyMarks(instructor.pathOf('out/grades.csv'));
  expect(marks).toMatchObject({ student: 'student-1', step3: '4', step7: '0', total: '4' });
});

test('a quote that cannot be cut out is named', async () => {
  instructor.write('docs/answer.txt', solutionText('step7'));
  const { out } = await instructor.run(['handout', '../leaky']);
  expect(out).toContain('docs/answer.txt quotes the solution of step7');
});

test.each([
  [[], 'Name one folder'],
  [[root], 'is not empty'],
  [['features/course'], "among the workshop's own files"],
])('handout %j is refused', async (words, reason) => {
  const { code, out } = await instructor.run(['handout', ...words]);
  expect({ code, out }).toEqual({ code: 2, out: expect.stringContaining(reason) });
});

test('a mistake in workshop.json stops it before anything is written', async () => {
  instructor.write('workshop.json', '{ "steps": ["wrap-round"] }');
  const { code, out } = await instructor.run(['handout', 'never']);
  expect({ code, out }).toEqual({ code: 2, out: expect.stringContaining('wraparound') });
  expect(fs.existsSync(path.join(instructor.root, 'never'))).toBe(false);
});

test('its hunts and inventions work, and its bugs cannot be read', async () => {
  expect((await runIn(root, ['hunt', 'step7'])).out).toContain('caught 0 of 4');
  await runIn(root, ['invent', 'my-flag']);
  expect((await runIn(root, ['test', 'my-flag'])).out).toContain('3 passed, 0 failed');
  for (const piece of ['cell.x % game.width', 'uses the width for the rows'])
    expect(filesHolding(piece, handout)).toEqual([]);
});

test('source that an older handout left behind fails no check', async () => {
  await runIn(root, ['reset', 'step3']);
  fs.mkdirSync(path.join(root, 'src/workshop'));
  fs.writeFileSync(
    path.join(root, 'src/workshop/old.ts'),
    "import { gone } from '../rules/hooks.ts';",
  );
  for (const script of ['typecheck', 'lint'])
    expect(await typeIn(root, `npm run ${script}`)).toEqual({ code: 0, out: expect.any(String) });
});
