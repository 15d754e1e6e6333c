// The Marking tab: taking hand-ins in, settling names, and marking by hand.
import path from 'node:path';
import axe from 'axe-core';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sideways, solved, turn, writeFiles, zip } from '../grading/class.ts';
import { GEM } from '../support/extras.ts';
import {
  addHandins,
  choose,
  countChecks,
  fileOf,
  grid,
  handin,
  markByHand,
  marked,
  openCell,
  openCourse,
  openMore,
  pasteList,
  sheetFrom,
  textIn,
} from './support/marking.ts';
import { useTeacher } from './support/teacher.ts';
import { button, click, downloadBy } from './support/workbench.ts';

const teacher = useTeacher();
const open = async (options = {}) => openCourse(await teacher.open(options));

const WRAP = '07-wraparound.ts';
const HALF = { ...solved, [WRAP]: sideways };
const GREETING = {
  'exercises/warmups/greeting.ts': "export function greeting() {\n  return 'Hi';\n}",
};
const MARKUP = '<img src=x onerror=alert(1)>';

test('hand-ins come by folder, by drop and in a zip, and none is replaced unasked', async () => {
  const page = await open();
  const folder = path.join(teacher.scratch, 'Year 9');
  writeFiles(folder, {
    'Ada.zip': handin('Ada', solved, GREETING).buffer,
    'Bo/03-no-reverse.ts': turn,
    'Bo/node_modules/x/07-wraparound.ts': solved[WRAP],
  });
  await choose(page, 'Add a folder', folder);
  await grid(page).toEqual({ Ada: '6 1 1 3 2', Bo: '1 0 1 – –' });
  expect(await page.getByLabel('Class name').inputValue()).toBe('Year 9');

  writeFiles(teacher.scratch, { 'Cy/exercises/snake/03-no-reverse.ts': turn });
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path.join(teacher.scratch, 'Cy')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devTools.send('Input.dispatchDragEvent', { type, x: 600, y: 500, data });
  await grid(page).toMatchObject({ Cy: '1 0 1 – –' });

  await addHandins(
    page,
    fileOf('site.zip', zip({ 'di_7_70_work.zip': handin('Di', solved).buffer })),
  );
  await textIn(page, '.figures').toContain('4 students');
  await choose(page, 'Add hand-ins', path.join(folder, 'Ada.zip'));
  await textIn(page, '.news').toContain('here already');
  await addHandins(page, handin('Ada', { '03-no-reverse.ts': turn }));
  await click(page, 'Close');
  await textIn(page, '.news').toContain('Nothing was added');
  await addHandins(page, handin('Ada', { '03-no-reverse.ts': turn }));
  await click(page, 'Use the new ones');
  await grid(page).toMatchObject({ Ada: '1 0 1 – –' });

  await page.getByRole('link', { name: 'Cy' }).click();
  await click(page, 'Remove this hand-in');
  await click(page, 'Yes, remove it');
  await textIn(page, '.figures').toContain('3 students');
  await addHandins(page, fileOf('names.xlsx', zip({ a: 'b' })));
  await textIn(page, '.news').toContain('names.xlsx is a workbook. Save it as CSV.');
});

test('a list, an answer and a mark by hand change the marks, and test nothing again', async () => {
  const page = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
  const hangs = { ...solved, [WRAP]: 'while (true) {}\nexport function pastEdge() {}' };
  await addHandins(page, handin('Ada Lovelace', solved), handin('kat', hangs), handin('x', solved));
  await grid(page).toMatchObject({ kat: '4 0 1 3 ∞' });
  await markByHand(page, 'kat', 'step7', '1', '-1, as it never ends');
  await grid(page).toMatchObject({ kat: '5 0 1 3 1*' });

  const checks = await countChecks(page);
  await pasteList(page, 'Tim Lee', 'Katherine Johnson', 'Ada Lovelace');
  await textIn(page, '.figures').toContain('1 of 3 students');
  await click(page, 'It is Katherine Johnson');
  await textIn(page, '.figures').toContain('2 of 3 students');
  await click(page, 'Not in this class');
  await click(page, 'Leave the mark empty');
  await page.locator('.to-settle').waitFor({ state: 'detached' });
  await markByHand(page, 'Ada', 'step3', '0', '5');
  await click(page, 'Hand back');
  expect((await sheetFrom(page, 'marks-to-copy.csv')).slice(1)).toEqual([
    ['Tim Lee', '', ''],
    ['Katherine Johnson', '5', expect.stringContaining('edges): -1, as it never ends')],
    ['Ada Lovelace', '5', expect.stringContaining('Step 3 (No turning back): 5')],
  ]);
  expect(await checks()).toBe(0);
  const pages = unzipSync((await downloadBy(page, 'Download feedback')).bytes);
  expect(Object.keys(pages)).toEqual(['Katherine Johnson.html', 'Ada Lovelace.html', 'x.html']);

  await page.getByRole('button', { name: /never ends/ }).click();
  await textIn(page, '.to-copy').toContain('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^2 of 3 steps passed/);
  await page.getByRole('button', { name: 'To look at' }).click();
  await click(page, 'Undo the answer for kat');
  await button(page, 'It is Katherine Johnson').waitFor();
  await click(page, 'Marks');
  await page.getByRole('link', { name: 'Ada Lovelace' }).click();
  await page.getByLabel('Worked with').selectOption('Tim Lee');
  await grid(page).toHaveProperty('Ada Lovelace + Tim Lee');
});

test('a cell has the code, its failure and its values, and the keyboard goes on to the next', async () => {
  const page = await open();
  const marksUp = { ...HALF, [WRAP]: `// ${MARKUP}\n${sideways}` };
  await addHandins(page, handin('Ada', marksUp), { ...handin(MARKUP, HALF), name: 'Bo.zip' });
  await marked(page);
  await textIn(page, '.hardest').toMatch(/2 of 2\s+step7/);
  await page.getByRole('link', { name: 'Ada' }).first().focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await textIn(page, '.code-box').toContain(MARKUP);
  await textIn(page, '.beside').toContain('returned');
  await textIn(page, '.work-results').toContain('off the board');

  await page.keyboard.type('lots\n');
  await textIn(page, '.hand-mark').toContain('should be a number');
  await page.getByLabel('Your mark').fill('1,5');
  await page.keyboard.press('Tab');
  await page.keyboard.type(MARKUP);
  await page.keyboard.press('Control+Enter');
  await textIn(page, '.sheet-top h2').toBe('Bo');
  expect(await page.getByLabel('Your mark').inputValue()).toBe('');
  await click(page, MARKUP);
  await page.keyboard.press('Escape');
  await click(page, 'Hand back');
  expect((await sheetFrom(page, 'overrides.csv')).slice(1)).toEqual([
    ['Ada', 'step7', '1.5', MARKUP],
    ['Bo', 'step7', '', MARKUP],
  ]);
  expect(await page.locator('.marking img').count()).toBe(0);
});

test("a student's game is played, and three questions are on their code", async () => {
  const page = await open();
  await addHandins(page, handin('Ada', HALF, { 'exercises/own/gem.ts': GEM }));
  await openCell(page, 'Ada', 'step7');
  await click(page, 'Questions to ask');
  await textIn(page, '.ask-aloud li > p').toMatch(/^In Step 7.*\?\nIn Step 5.*\?\nIn Step 3.*\?$/);
  await textIn(page, '.ask-aloud li > p').toMatch(/pastEdge with cell.*game\.width = \d/);
  await textIn(page, '.ask-aloud li > p').not.toContain('…');
  await textIn(page, '.ask-aloud li > .listing').toContain('function pastEdge');
  await click(page, 'Play their game');
  const game = page.frameLocator('.their-game iframe');
  for (const flag of [/wraparound/, /no-reverse/, /gem/])
    await game
      .getByRole('checkbox', { name: flag, checked: true, includeHidden: true })
      .waitFor({ state: 'attached' });
  expect((await game.locator('canvas').first().boundingBox()).width).toBeGreaterThan(350);
  await game.getByText('Press an arrow key to start').waitFor();
  await page.keyboard.press('ArrowUp');
  await game.getByText('Press an arrow key to start').waitFor({ state: 'hidden' });
});

test('marks by hand come from overrides.csv, and are asked about when the work changes', async () => {
  const page = await open();
  await addHandins(page, handin('Ada', HALF), handin('Bo', solved));
  await markByHand(page, 'Ada', 'step7', '0.5');
  const rows = 'student,step,mark,comment\nAda,step7,1.5,\nBo,total,4,Late\nCy,step3,1,';
  await choose(page, 'Add marks from overrides.csv', fileOf('mine.csv', rows));
  await click(page, 'Keep those that are here');
  await textIn(page, '.news').toContain('row 4: No student here is called "Cy"');
  await grid(page).toEqual({ Ada: '4.5 0 1 3 0.5*', Bo: '4* 0 1 3 2' });
  await marked(page);

  await addHandins(page, handin('Ada', solved), handin('Bo', HALF));
  await click(page, 'Use the new ones');
  await textIn(page, '.to-settle').toMatch(/Ada's mark of 0.5 for step7 still counts[^]*Bo's/);
  await marked(page);
  await button(page, 'It stands').last().click();
  await textIn(page, '.to-settle').not.toContain('Bo');
  await click(page, 'Remove it');
  await grid(page).toMatchObject({ Ada: '6 0 1 3 2', Bo: expect.stringMatching(/^4\*/) });
});

test("feedback has TypeScript's advice", async () => {
  const page = await open();
  const wrongType =
    "import type { Cell } from '#snake';\nexport function pastEdge(cell: Cell): Cell {\n  const x: number = '0';\n  return { x: Number(x), y: cell.y };\n}";
  await addHandins(page, handin('Ada', { ...solved, [WRAP]: wrongType }));
  await click(page, 'Hand back');
  const files = unzipSync((await downloadBy(page, 'Download all files')).bytes);
  expect(Buffer.from(files['feedback/Ada.html']).toString()).toContain('TypeScript says of line 3');
});

test.each(['light', 'dark'])(
  'axe finds nothing, %s',
  async (colorScheme) => {
    const page = await open({ colorScheme });
    const found = [];
    async function look(name, selector) {
      await page.locator(selector).first().waitFor();

      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
      found.push(
        ...violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${name}: ${id}: ${html}`),
        ),
      );
    }
    await look('empty', '.drop-place');
    const broken = { ...solved, [WRAP]: sideways.slice(0, -1) };
    await addHandins(
      page,
      handin('Ada', HALF, { 'exercises/own/gem.ts': GEM }),
      handin('kat', broken),
      fileOf('x.zip', ''),
    );
    await click(page, 'Class list');
    await look('list', 'textarea');
    await click(page, 'Close');
    await pasteList(page, 'Ada', 'Katherine', 'Tim');
    await markByHand(page, 'Ada', 'step3', '1', 'Well named.');
    await marked(page);
    await openMore(page);
    await look('grid', '.to-settle');
    await openMore(page);
    await openCell(page, 'Ada', 'step7');
    await look('cell', '.beside');
    await page.getByLabel('Step', { exact: true }).selectOption('total');
    await look('whole', '.parts');
    await click(page, 'Questions to ask');
    await look('questions', '.ask-aloud');
    await click(page, 'Close');
    await page.getByRole('button', { name: 'To look at' }).click();
    await look('troubles', '#repairs');
    await click(page, 'Hand back');
    await look('hand back', '.to-copy');
    expect(found).toEqual([]);
  },
  240_000,
);
