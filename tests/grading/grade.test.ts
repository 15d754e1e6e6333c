import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { remove } from '../support/workshop.ts';
import { makeCourse, sideways, students, turn, writeClass, writeFiles, zip } from './class.ts';

const workshop = makeCourse();
const inScratch = (...parts) => path.join(workshop.scratch, ...parts);
const read = (...parts) => fs.readFileSync(inScratch(...parts), 'utf8');
afterAll(workshop.remove);

function contentsOf(folder) {
  return fs.readdirSync(folder, { recursive: true }).map((name) => {
    const file = path.join(folder, name);
    return [name, fs.statSync(file).isFile() && fs.readFileSync(file, 'base64')];
  });
}

describe('a class with every shape and fault', () => {
  let before, run, lines;
  beforeAll(async () => {
    writeClass(inScratch('class'));
    before = contentsOf(inScratch('class'));
    run = await workshop.run(['grade', 'class'], { INIT_CWD: workshop.scratch });
    expect(run.code, run.out).toBe(0);
    lines = read('grades/grades.csv').split('\r\n');
  });

  test('grades.csv has a byte order mark, the chosen steps, and one row for each student', () => {
    expect(lines[0]).toBe('\uFEFFstudent,step3,step5,step7,total');
    expect(lines.slice(1, -1)).toHaveLength(students.length);
  });

  test.each(students)('$name gets $marks', ({ name, marks, says }) => {
    const cell = { '=1+1': "'=1+1", 'free test, broken': '"free test, broken"' }[name] ?? name;
    expect(lines).toContain([cell, ...marks, marks[0] + marks[1] + marks[2]].join());
    expect(read('grades/feedback', `${name}.html`)).toContain(`<h1>${name}</h1>`);
    expect(run.out).toContain(says ?? name);
    expect(read('grades/report.html')).toContain(says ?? name);
  });

  test('submissions are not changed, and nothing is unpacked', () => {
    expect(contentsOf(inScratch('class'))).toEqual(before);
    expect(fs.readdirSync(workshop.scratch).sort()).toEqual(['My Projects', 'class', 'grades']);
  });

  test('the report counts the tests that were failed', () => {
    const text = read('grades/report.html').replaceAll(/(<[^>]*>|\s)+/g, ' ');
    expect(text).toMatch(/3 of 6 step5 Grow it grows by one/);
    expect(text).toContain('handed in as Renamed');
  });

  test("feedback explains a failure, keeps a student's text as text, and names no one else", () => {
    expect(read('grades/feedback/loose.html')).toContain('The length should be 4. Yours is 5.');
    expect(read('grades/feedback/imports.html')).toContain('&lt;img src=x');
    expect(read('grades/feedback/imports.html')).not.toContain('<img');
    expect(read('grades/feedback/twice.zip.html')).not.toContain('same student');
  });
});

test('grading again, into the class folder, loses nothing and leaves nothing stale', async () => {
  const grade = () => workshop.run(['grade', inScratch('small'), inScratch('small/out')]);
  writeFiles(inScratch('small'), { 'a/03-no-reverse.ts': turn, 'b/notes.txt': '' });
  await grade();
  const first = read('small/out/grades.csv');

  remove(inScratch('small/b'));
  writeFiles(inScratch('small/out'), { 'feedback/letter.html': 'The instructor wrote this.' });
  await grade();
  expect(read('small/out/grades.csv').split('\r\n').slice(1)).toEqual(['a,1,0,0,1', '']);
  expect(read('small/out/grades-before.csv')).toBe(first);
  expect(fs.readdirSync(inScratch('small/out/feedback'))).toEqual(['a.html', 'letter.html']);

  remove(inScratch('small/out/grades.csv'));
  fs.mkdirSync(inScratch('small/out/grades.csv'));
  expect((await grade()).out).toContain(
    'a folder has that name. Move the folder, then try again. Use grades-new.csv.',
  );
  expect(read('small/out/grades-new.csv')).toContain('a,1,0,0,1');
});

test("a teacher's own files among the grades are kept, and those that are not read are named", async () => {
  const own = ['report.html', 'marks-to-copy.csv', 'similar.csv', 'grades.csv', 'feedback/a.html'];
  const grade = () => workshop.run(['grade', inScratch('mine'), inScratch('step3'), 'step3']);
  writeFiles(inScratch('mine'), { 'a/step3.ts': turn });
  writeFiles(inScratch('step3'), {
    ...Object.fromEntries(own.map((name) => [name, `My ${name}`])),
    'overrides (1).csv': '',
    'overrides.xlsx': '',
  });
  const { out } = await grade();
  expect(out).toContain('it is kept as report-yours.html');
  expect(out).toContain('overrides (1).csv is not read');
  expect(out).toContain('overrides.xlsx is not read');

  // The files that the first run wrote are replaced with no copy.
  writeFiles(inScratch('mine'), { 'b/step3.ts': turn });
  expect((await grade()).out.match(/kept as .*/g)).toEqual(['kept as grades-before-yours.csv.']);
  const kept = contentsOf(inScratch('step3')).map(([, it]) => atob(it || ''));
  expect(own.filter((name) => !kept.includes(`My ${name}`))).toEqual([]);
});

test('a student who sends again through Canvas is the same student', async () => {
  const grade = () => workshop.run(['grade', inScratch('resent'), inScratch('resent out')]);
  writeFiles(inScratch('resent'), { 'ana_1001_501_Ana.zip': zip({ 'step7.ts': sideways }) });
  await grade();
  remove(inScratch('resent'));
  writeFiles(inScratch('resent'), { 'ana_LATE_1001_777_Ana-1.zip': zip({ 'step3.ts': turn }) });
  expect((await grade()).out).not.toContain('This run lacks');
  expect(fs.readdirSync(inScratch('resent out/feedback'))).toEqual([
    'ana_LATE_1001_777_Ana-1.html',
  ]);
});

test.each([
  [[], 'Name the folder of submissions'],
  [['nowhere'], 'There is no folder'],
  [['wrong/a/step3.ts'], 'It is not a zip'],
  [['wrong', 'wrong'], 'would mix the grades with the submissions'],
  [['wrong', 'wrong/a'], 'would mix the grades with the submissions'],
  [['wrong', 'wrong/a/grades'], 'would mix the grades with the submissions'],
  [['wrong', 'step7'], 'For the step: npm run grade -- wrong grades step7'],
  [['wrong', 'step', '7'], 'For the step: npm run grade -- wrong grades step 7'],
  [['wrong', 'names.txt'], 'Name a folder for the grades second'],
  [[workshop.root], 'is one project, not a class'],
])('wrong use %#: exit 2, saying why', async (words, says) => {
  writeFiles(inScratch('wrong'), { 'a/step3.ts': turn });
  const { code, out } = await workshop.run(['grade', ...words], { INIT_CWD: workshop.scratch });
  expect([code, out]).toEqual([2, expect.stringContaining(says)]);
});

test("a fault in the instructor's tests stops the run, and is not marked as the student's", async () => {
  const file = 'tests/snake/07-wraparound.test.ts';
  const tests = workshop.read(file);
  writeFiles(inScratch('unlucky'), { 'a/step7.ts': sideways });
  workshop.write(file, `${tests}\nmisspelt();`);
  const { code, out } = await workshop.run(['grade', inScratch('unlucky'), inScratch('none')]);
  workshop.write(file, tests);
  expect([code, out]).toEqual([2, expect.stringContaining(`${file} could not run`)]);
  expect(fs.existsSync(inScratch('none/grades.csv'))).toBe(false);
});

test('the checker has no environment, and can neither read nor write outside the project', async () => {
  const file = 'tests/snake/07-wraparound.test.ts';
  const tests = workshop.read(file);
  writeFiles(inScratch('watched'), { 'a/step7.ts': sideways });
  const target = JSON.stringify(inScratch('watched/a/step7.ts'));
  workshop.write(
    file,
    `${tests}
    test('limits', () => {
      const may = (what) => process.permission?.has(what, ${target}) ?? true;
      throw new Error(['limits', process.env.SECRET, may('fs.read'), may('fs.write')].join());
    });`,
  );
  const { out } = await workshop.run(['grade', inScratch('watched'), inScratch('seen')], {
    SECRET: 'x',
  });
  workshop.write(file, tests);
  expect(read('seen/feedback/a.html')).toContain('limits,,false,false');
  expect(out).toContain('step7 may be marked too low: its own solution fails "limits".');
});
