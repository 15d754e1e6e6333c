// What "Download workshop" gives, from a project that has a hidden test.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { quotesAny, telltales } from '../../src/authoring/quotes.ts';
import { steps } from '../../src/course/catalogue.ts';
import { splitLesson } from '../../src/course/lesson.ts';
import { readText } from '../../src/node/project.ts';
import { onlyMarks } from '../authoring/support.ts';
import { blockIn, textsIn } from '../support/page.ts';
import { makeWorkshop, solutionText, stepNamed } from '../support/workshop.ts';
import { launchChromium } from './support/browsers.ts';
import { tooNewInScript, tooNewInStyle } from './support/too-new.ts';
import { downloadBy, handIn, paste, verdict } from './support/workbench.ts';

const HIDDEN = 'a case that only the teacher has';
const piecesOf = (id) => telltales(solutionText(id));

const instructor = makeWorkshop();
const downloaded = path.join(instructor.scratch, 'workshop.html');
let browser;
let page;
let workshop;

const download = async (name) => String((await downloadBy(page, name)).bytes);

beforeAll(async () => {
  instructor.write(
    'tests/hidden/snake/07-wraparound.test.ts',
    `import { expect, test } from 'vitest';\ntest('${HIDDEN}', () => expect(1).toBe(1));\n`,
  );
  instructor.write('workshop.json', '{ "steps": [3, 7], "points": { "step7": 6 }, "hints": 1 }');
  const built = await instructor.run(['build', 'teacher']);
  expect(built.code, built.out).toBe(0);
  expect(built.out).not.toContain('quotes the solution');
  browser = await launchChromium();
  page = await browser.newPage();
  await page.goto(pathToFileURL(instructor.pathOf('dist/teacher.html')).href);
  await page.getByLabel('Course title').fill('9B </script><!-- $& “Snake”');
  workshop = await download('Download workshop');
  fs.writeFileSync(downloaded, workshop);
  instructor.write('workshop.json', await download('Download workshop.json'));
}, 300_000);
afterAll(async () => {
  await browser?.close();
  await instructor.remove();
});

test("the search finds the hidden test and a solution in the teacher's own page", () => {
  const texts = textsIn(instructor.read('dist/teacher.html'));
  expect(texts.some((it) => it.includes(HIDDEN))).toBe(true);
  expect(texts.some((it) => quotesAny(it, piecesOf('step7')))).toBe(true);
});

test('no block holds a hidden test, a readable solution or a hint that the course withholds', () => {
  const texts = textsIn(workshop);
  const holds = (words) => texts.some((it) => it.includes(words));
  expect([holds(HIDDEN), holds('tests/hidden')]).toEqual([false, false]);
  const pieces = steps.flatMap(({ id }) => piecesOf(id));
  expect(texts.filter((it) => quotesAny(it, pieces)).map((it) => it.slice(0, 80))).toEqual([]);
  const hintsOf = ({ files }) => splitLesson(readText(files.lesson)).hints;
  expect(holds(hintsOf(stepNamed('step7'))[0])).toBe(true);
  expect(steps.flatMap((step) => hintsOf(step).slice(1)).filter(holds)).toEqual([]);
  expect(blockIn(workshop, 'course').files['features/step-lines.json']).not.toMatch(/step[1-9]/);
});

test("the teacher's page uses nothing that is too new for a student's page", () => {
  const teachers = instructor.read('dist/teacher.html');
  const scriptOf = (html) => /^<script>([^]*?)<\/script>/m.exec(html)![1];
  // older-browsers.test.ts says why each of these does no harm.
  const excused = tooNewInScript(scriptOf(workshop));
  expect(tooNewInScript(scriptOf(teachers)).filter((it) => !excused.includes(it))).toEqual([]);
  // A browser that lacks this only breaks a printed page in a worse place.
  const style = /<style>([^]*?)<\/style>/.exec(teachers)![1].replaceAll('break-after:avoid', '');
  expect(tooNewInStyle(style)).toEqual([]);
});

test('its work is graded by the command, with no word of another handout', async () => {
  const student = await browser.newPage();
  await student.goto(`${pathToFileURL(downloaded).href}?step=7`);
  await paste(student, solutionText('step7'));
  await verdict(student).toContain('Passed');
  const { name, bytes } = await handIn(student, 'Student One');
  await student.close();
  instructor.write(`class/${name}`, bytes);
  const { code, out } = await instructor.run(['grade', 'class', 'out']);
  expect(code, out).toBe(0);
  expect(onlyMarks(instructor.pathOf('out/grades.csv'))).toMatchObject({ step7: '6', total: '6' });
  expect(out + instructor.read('out/report.html')).not.toMatch(/came from (a|the) handout/);
});

test.each(['1', '3'])(
  'with "hints": %s, it is the very file that npm run handout makes',
  async (hints) => {
    await page.getByLabel('Hints for each step').selectOption(hints);
    instructor.write('workshop.json', await download('Download workshop.json'));
    const folder = path.join(instructor.scratch, `handout ${hints}`);
    expect((await instructor.run(['handout', folder])).code).toBe(0);
    const ours = await download('Download workshop');
    const theirs = fs.readFileSync(path.join(folder, 'workshop.html'), 'utf8');
    expect(blockIn(ours, 'course')).toEqual(blockIn(theirs, 'course'));
    // The course's files may be in another order.
    const restOf = (html) => html.replace(/<script id="course-block".*/, '');
    expect(restOf(ours) === restOf(theirs)).toBe(true);
  },
  300_000,
);
