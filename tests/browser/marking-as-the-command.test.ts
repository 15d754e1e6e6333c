// The teacher's page and `npm run grade` are one grader, so they must give the same files.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { minifiedSolution } from '../../src/authoring/minify.ts';
import { fileWith } from '../../src/course/answers.ts';
import { answersOf } from '../../src/node/answers.ts';
import { sideways, solved, STEPS, students, under, writeFiles, zip } from '../grading/class.ts';
import { makeWorkshop, solutionText, stepNamed } from '../support/workshop.ts';
import { launchChromium } from './support/browsers.ts';
import { addHandins, fileOf, marked, openCourse, textIn } from './support/marking.ts';
import { click, downloadBy } from './support/workbench.ts';

const workshop = makeWorkshop();
afterAll(workshop.remove);

const HIDDEN = `
  import { test } from 'vitest';
  import { gamesWith } from '#kit/snake';
  test('a secret edge', () => void gamesWith('wraparound')('@ .\\no .\\n. .').tick().expectBoard('o .\\n. .\\n@ .'));`;

const doors = stepNamed('step16');
const doorsFile = path.basename(doors.files.exercise);

async function classOf30() {
  // A Worker has no limit on its memory. marking-keeps.test.ts has a file that crashes the tab.
  const awkward = students.filter(({ name }) => name !== 'memory hog').map((it) => it.entries);
  const { right, wrong } = answersOf(doors);
  const written = (answer) => ({
    ...solved,
    [doorsFile]: fileWith(doors, solutionText('step16'), answer),
  });
  const stuck = "export function pastEdge(cell, game) {\n/(a+)+$/.test('a'.repeat(60) + '!');\n}";
  const others = {
    'Copy Cat': written(right[1]),
    'Copy Dog': written(right[1]),
    'Lift Off': { [doorsFile]: await minifiedSolution(doors) },
    'Reg Ex': { ...solved, '07-wraparound.ts': stuck },
    ...Object.fromEntries(
      ['Al', 'Bo', 'Cy', 'Di', 'Ed'].map((name, at) => [`${name} Wrong`, written(wrong[at])]),
    ),
  };
  return Object.assign(
    {
      '5-77 - José Two - 30 april 2026 900/step7.ts': sideways,
      '5-77 - José Two - 3 mei 2026 800/a.zip': zip(solved),
    },
    ...awkward,
    ...Object.entries(others).map(([name, files]) => ({
      [`${name}.zip`]: zip(under('exercises/snake/', files)),
    })),
  );
}

test('a class of 30 with broken, runaway and copied work gets the same files from both', async () => {
  const course = { steps: [...STEPS, 'step16'] };
  const given = {
    'class.zip': zip(await classOf30()),
    'list.csv': Buffer.from(
      'Student;Username;Snake Points Grade;First Name;Last Name\n;j;;José;Two\n;z;;Zoë;Núñez\n;h;;Hank;Hang\n;r;;Reg;Ex\n;c;;Copy;Cat',
      'latin1',
    ),
    'out/overrides.csv': 'student,step,mark,comment\nloose,step5,2.5,Nearly',
  };
  workshop.write('workshop.json', JSON.stringify(course));
  workshop.write('tests/hidden/snake/07-wraparound.test.ts', HIDDEN);
  writeFiles(workshop.scratch, given);
  for (const words of [
    ['grade', 'class.zip', 'out', 'list.csv'],
    ['build', 'teacher'],
  ]) {
    const run = await workshop.run(words, { INIT_CWD: workshop.scratch });
    expect(run.code, run.out).toBe(0);
  }

  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(workshop.pathOf('dist/teacher.html')).href);
    await openCourse(page, course);
    await addHandins(
      page,
      ...Object.entries(given).map(([name, content]) => fileOf(path.basename(name), content)),
    );
    await textIn(page, '.news').toContain('overrides.csv gave 1 mark');
    await marked(page);
    await textIn(page, '.hardest').toContain('step7');
    await page.getByRole('button', { name: 'Similar work' }).click();
    await page.locator('.copy', { hasText: 'Copy Dog' }).first().click();
    await textIn(page, '.copy[open] .sides figcaption').toMatch(/Copy Cat[^]*Copy Dog/);
    await click(page, 'Hand back');

    const files = unzipSync((await downloadBy(page, 'Download all files')).bytes);
    const fromPage = (name) => Buffer.from(files[name]).toString();
    const out = path.join(workshop.scratch, 'out');
    const written = fs.readdirSync(out, { recursive: true }).map((it) => it.replaceAll('\\', '/'));
    expect(new Set(Object.keys(files))).toEqual(
      new Set(written.filter((it) => /\w\.\w+$/.test(it))),
    );
    for (const name of [
      'grades.csv',
      'similar.csv',
      'upload.csv',
      'who-is-who.csv',
      'marked-work.json',
      'feedback/Zoë Núñez.html',
    ])
      expect(fromPage(name), name).toBe(fs.readFileSync(path.join(out, name), 'utf8'));
    expect(fromPage('grades.csv').trim().split('\n')).toHaveLength(31);
    expect(fromPage('similar.csv')).toMatch(/Lift Off,solutions,step16[^]*Copy Cat,Copy Dog/);
    expect(fromPage('upload.csv')).toMatch(/;j;\d+;José;Two/);
    expect(fromPage('feedback/Zoë Núñez.html')).toContain('a secret edge');
  } finally {
    await browser.close();
  }
}, 600_000);
