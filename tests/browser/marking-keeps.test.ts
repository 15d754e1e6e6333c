// Marking outlasts a closed tab, a crash, a change of course and a change of computer.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { solved } from '../grading/class.ts';
import {
  addHandins,
  choose,
  countChecks,
  COURSE,
  fileOf,
  grid,
  handin,
  markByHand,
  marked,
  openCourse,
  openMore,
  pasteList,
  sheetFrom,
  showTab,
  textIn,
} from './support/marking.ts';
import { useTeacher } from './support/teacher.ts';
import { button, click, downloadBy } from './support/workbench.ts';

const teacher = useTeacher();
const open = async () => openCourse(await teacher.open());

/** Only the clock stops this, after some seconds. */
const STUCK = "export function pastEdge(cell, game) {\n/(a+)+$/.test('a'.repeat(60) + '!');\n}";
const stuck = handin('Reg', { ...solved, '07-wraparound.ts': STUCK });

const stored = (page, table) =>
  page.evaluate(
    (name) =>
      new Promise((resolve) => {
        indexedDB.open('snake-workshop-marking').addEventListener('success', ({ target }) => {
          const asked = target.result.transaction(name).objectStore(name).getAll();
          asked.addEventListener('success', () => resolve(asked.result));
        });
      }),
    table,
  );

async function markedClass() {
  const page = await open();
  await addHandins(page, handin('Ada', solved), handin('Bo', solved));
  await markByHand(page, 'Ada', 'step5', '2', 'Look at the tail.');
  await grid(page).toEqual({ Ada: '5 0 1 2* 2', Bo: '6 0 1 3 2' });
  await marked(page);
  return page;
}

test('two tabs keep both of their marks, and a later one tests nothing again', async () => {
  const page = await markedClass();
  const other = await teacher.visit(page.context());
  await marked(other);
  await markByHand(other, 'Bo', 'step3', '0');
  await markByHand(page, 'Bo', 'step7', '1');
  await grid(page).toEqual({ Ada: '5 0 1 2* 2', Bo: '4 0 0* 3 1*' });
  await showTab(page, 'Course');
  await Promise.all([page.close(), other.close()]);

  const later = await teacher.visit(page.context());
  const checks = await countChecks(later);
  await showTab(later, 'Marking');
  await grid(later).toEqual({ Ada: '5 0 1 2* 2', Bo: '4 0 0* 3 1*' });
  expect(await checks()).toBe(0);
});

test('a change of course changes no mark until the teacher says so', async () => {
  const page = await markedClass();
  const before = await sheetFrom(page, 'Download marks');
  await openCourse(page, { ...COURSE, title: 'Only renamed' });
  expect(await button(page, 'Mark by that course').count()).toBe(0);
  await openCourse(page, { steps: [3, 7], points: { step3: 10 } });
  await button(page, 'Mark by that course').waitFor();
  await page.reload();
  expect(await sheetFrom(page, 'Download marks')).toEqual(before);
  await click(page, 'Mark by that course');
  await grid(page).toEqual({ Ada: '12 0 10 2', Bo: '12 0 10 2' });

  await openCourse(page, {
    points: COURSE.points,
    lessons: [
      { title: 'One', steps: [3] },
      { title: 'Two', steps: [5, 7] },
    ],
  });
  await click(page, 'Mark by that course');
  await page.getByLabel('Steps to mark').selectOption('Only Two');
  await grid(page).toEqual({ Ada: '4 0 2* 2', Bo: '5 0 3 2' });
});

test('a saved marking opens on another computer, and a class can be forgotten', async () => {
  const page = await markedClass();
  await pasteList(page, 'Ada', 'Bo', 'Tim');
  const { name, bytes } = await downloadBy(page, 'Save this marking as a file');
  const marks = await sheetFrom(page, 'Download marks');

  const other = await teacher.open();
  await showTab(other, 'Marking');
  const parts = unzipSync(bytes);
  const newer = zipSync({ ...parts, 'marking.json': strToU8('{ "version": 2 }') });
  for (const [content, words] of [
    [newer, 'needs a newer'],
    [bytes.subarray(0, 999), 'damaged'],
  ]) {
    await choose(other, 'Open a saved marking', fileOf(name, content));
    await textIn(other, '.news').toContain(words);
  }
  await addHandins(other, fileOf(name, bytes));
  expect(await sheetFrom(other, 'Download marks')).toEqual(marks);
  await textIn(other, '.to-settle').toContain('Nothing has come from Tim.');
  await choose(other, 'Open a saved marking', fileOf(name, bytes));
  await expect.poll(() => other.getByLabel('Class name').inputValue()).toBe('My class (2)');
  await textIn(other, '.news').toContain('is opened as "My class (2)"');
  await other.getByLabel('Other classes').selectOption('My class');
  await expect.poll(() => other.getByLabel('Class name').inputValue()).toBe('My class');

  await openMore(page);
  await click(page, 'Forget this class');
  await click(page, 'Yes, forget it');
  await textIn(page, '.news').toContain('is forgotten');
  for (const table of ['classes', 'files', 'results', 'underWay'])
    expect(await stored(page, table)).toEqual([]);
});

test('marking stops when asked, and a file that crashes the tab costs only itself', async () => {
  const page = await markedClass();
  const isRunning = () =>
    expect.poll(async () => (await stored(page, 'underWay'))[0]?.texts).toEqual([STUCK]);
  await addHandins(page, stuck);
  await isRunning();
  await click(page, 'Stop');
  await textIn(page, '.figures').toContain('Stopped at 2 of 3');
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await button(page, 'Download marks').isDisabled()).toBe(true);

  await click(page, 'Go on marking');
  await isRunning();
  const devTools = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  devTools.send('Page.crash').catch(() => {});
  await crashed;
  const again = await teacher.visit(page.context());
  await showTab(again, 'Marking');
  await grid(again).toEqual({ Ada: '5 0 1 2* 2', Bo: '6 0 1 3 2', Reg: '4 0 1 3 ∞' });
  await click(again, 'Test again');
  await grid(again).toMatchObject({ Reg: '4 0 1 3 ?' });
});

test('a second tab does not take a run in the first for a crash', async () => {
  const page = await open();
  await addHandins(page, stuck);
  await expect.poll(async () => (await stored(page, 'underWay'))[0]?.texts).toEqual([STUCK]);
  const other = await teacher.visit(page.context());
  await grid(other).toEqual({ Reg: '4 0 1 3 ?' });
});

test('with no storage, a class is marked, and the page says that it is not kept', async () => {
  const page = await open();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await addHandins(page, handin('Ada', solved));
  await grid(page).toEqual({ Ada: '6 0 1 3 2' });
  const { bytes } = await downloadBy(page, 'save it as a file');
  expect(Object.keys(unzipSync(bytes))).toEqual(['marking.json', 'hand-ins/0']);
});
