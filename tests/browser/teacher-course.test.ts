// The Course tab of the teacher's page. teacher-download.test.ts looks inside what it downloads.
import fs from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { releasedFiles } from '../released/support.ts';
import { noticesIn } from '../support/page.ts';
import { solutionText } from '../support/workshop.ts';
import { launchFirefox } from './support/browsers.ts';
import { saved } from './support/storage.ts';
import { useTeacher } from './support/teacher.ts';
import { button, click, downloadBy, paste, verdict } from './support/workbench.ts';

const teacher = useTeacher();

const title = (page) => page.getByRole('textbox', { name: 'Course title' });
const textOf = (page, selector) => expect.poll(() => page.locator(selector).first().innerText());
const news = (page) => textOf(page, '.plan-news [role=status]');
const totals = (page) => textOf(page, '.plan-totals b');
const press = (page, name) => page.getByRole('button', { name }).click();
const fileOf = async (page) => JSON.parse((await downloadBy(page, 'Download workshop.json')).bytes);
const lessonsOf = async (page) => (await fileOf(page)).lessons.map((it) => it.steps.join(' '));

function openFile(page, name, content) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
  return page.getByLabel('Open an earlier workshop').setInputFiles(file);
}

async function saveWorkshop(page) {
  const { name, bytes } = await downloadBy(page, 'Download workshop');
  fs.writeFileSync(path.join(teacher.scratch, name), bytes);
  return { bytes, url: pathToFileURL(path.join(teacher.scratch, name)).href };
}

async function solveInPreview(page) {
  await press(page, /^Step 3:/);
  await click(page, 'Preview this step');
  const frame = page.frameLocator('.page-frame');
  await frame.getByText('Not started').first().waitFor();
  expect(await frame.locator('#obstacle').isVisible()).toBe(false);
  await paste(Object.assign(frame, { keyboard: page.keyboard }), solutionText('step3'));
  await verdict(frame).toContain('Passed');
  await click(page, 'Close');
}

test('a course is made by keyboard, adds up, and outlasts its tab', async () => {
  const page = await teacher.open();
  await press(page, 'Three hours');
  await totals(page).toBe('6 steps · 2 h 24 min · 7 points');

  await button(page, 'Move Step 7 up').focus();
  for (const place of ['1 of 2 in lesson 4', '3 of 3 in lesson 3']) {
    await expect.poll(() => page.evaluate(() => document.activeElement.id)).toBe('step7-up');
    await page.keyboard.press('Enter');
    await news(page).toBe(`Step 7 is now ${place}.`);
  }
  await button(page, 'Add a lesson').press('Enter');
  await expect.poll(() => page.locator('#lesson4-title:focus').count()).toBe(1);
  await page.keyboard.type('<b>Loops</b>');
  await button(page, 'Choose steps of lesson 5').press('Enter');
  for (const step of [/Step 8/, /Step 2:/, /Step 2:/])
    await page.getByRole('checkbox', { name: step }).press('Space');
  await page.keyboard.press('Escape');
  await button(page, 'Remove Step 4').press('Enter');
  await page.getByLabel('Points for Step 8').fill('2,5');
  await page.getByLabel('Points for Bug hunt 7').fill('3');
  await press(page, /^Step 8:/);
  await page.getByLabel('Your note').fill('Work in pairs.');
  await page.getByRole('checkbox', { name: 'Warm-ups' }).press('Space');
  await totals(page).toBe('6 steps · 95 min · 11.5 points');

  const again = await teacher.visit(page.context());
  await page.close();
  expect(await lessonsOf(again)).toEqual(['step0 step1', 'step2', 'step3 step7', 'step5', 'step8']);
  expect(await fileOf(again)).toMatchObject({
    version: 1,
    lessons: { 4: { title: '<b>Loops</b>' } },
    notes: { step8: 'Work in pairs.' },
    points: { step8: 2.5, hunt7: 3 },
    warmUps: false,
  });
});

test('a step can be dragged, a mistake is undone, and a second tab follows', async () => {
  const page = await teacher.open();
  await press(page, 'Three hours');
  const other = await teacher.visit(page.context());
  const row = (name) => page.getByRole('listitem').filter({ hasText: name }).first();
  await row('Step 2:').locator('.plan-handle').dragTo(row('Step 1:'));
  await title(page).pressSequentially('!!');
  await press(page, 'A term');
  await click(page, 'Undo');
  await click(page, 'Undo');
  await news(page).toContain('undone');
  await expect.poll(() => title(other).inputValue()).toBe('Snake in three hours');
  expect(await lessonsOf(other)).toEqual(['step0 step2 step1', 'step3 step4', 'step5 step7']);
});

test('bad points, bad files and an empty course are refused, and nothing is lost', async () => {
  const page = await teacher.open();
  await openFile(page, 'mine.json', '\uFEFF{ "steps": [3], "points": { "step3": 4 } }');
  await news(page).toContain('does not say where students’ work is kept');
  const before = await fileOf(page);
  await page.getByLabel('Points for Step 3').pressSequentially('99999');
  await news(page).toContain('from 0 to 10000');
  await click(page, 'Remove Step 3');
  await news(page).toContain('at least one step');
  for (const [content, words] of [
    ['{ "steps": [99] }', 'In "steps"'],
    ['{ "steps": [0] }', 'no step for students to write'],
    ['{ "version": 2 }', 'needs a newer Snake Workshop'],
    ['PK\u0003\u0004', 'holds no course'],
    [fs.readFileSync(new URL(teacher.url), 'utf8'), 'holds no course'],
  ]) {
    await openFile(page, `${content.length}.html`, content);
    await news(page).toMatch(new RegExp(`${content.length}.html" was not opened.*${words}`));
  }
  expect(await fileOf(page)).toEqual(before);
});

test("a new title, a new plan and another computer all find students' work, and a preview does not", async () => {
  const page = await teacher.open();
  await title(page).fill('First title');
  const first = await saveWorkshop(page);
  const student = await page.context().newPage();
  await student.goto(`${first.url}?step=3`);
  await paste(student, `// Mine\n${solutionText('step3')}`);
  await verdict(student).toContain('Passed');
  await saved(student);
  await student.close();

  const stored = () => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  const before = await stored();
  await solveInPreview(page);
  expect(await stored()).toEqual(before);

  const elsewhere = await teacher.open();
  await openFile(elsewhere, 'workshop.html', first.bytes);
  await news(elsewhere).toBe('"workshop.html" is open.');
  await press(elsewhere, 'Six lessons');
  await title(elsewhere).fill('Second title');
  const nextWeek = await page.context().newPage();
  await nextWeek.goto(`${(await saveWorkshop(elsewhere)).url}?step=3`);
  await textOf(nextWeek, '.top-bar h1').toBe('Second title');
  await textOf(nextWeek, '.cm-content').toContain('// Mine');
});

// The fixture is a released page without its scripts, its styles, and its course's other files.
test('a released workshop opens whole, beside the courses that the browser has', async () => {
  const page = await teacher.open();
  await title(page).fill('This year');
  const { course } = await fileOf(page);
  const released = String(releasedFiles('workshop-page').get('workshop.html'));
  await openFile(page, 'other tests.html', released.replace('19f064fe672d', 'aaaaaaaaaaaa'));
  await news(page).toContain('another version of Snake Workshop');
  await openFile(page, 'old.html', released);
  await news(page).toContain('"old.html" is open.');
  expect(await fileOf(page)).toMatchObject({
    course: 'course-rel-e68306',
    steps: ['step0', 'step1', 'step2', 'step7'],
    points: { step7: 5, hunt7: 2 },
    presets: { gentle: ['initial-mode', 'wraparound'] },
  });
  await click(page, 'My courses');
  await click(page, 'Begin a new course');
  expect([course, 'course-rel-e68306']).not.toContain((await fileOf(page)).course);
  await click(page, 'My courses');
  await click(page, 'This year');
  expect((await fileOf(page)).course).toBe(course);
});

test('it says so when the browser cannot keep the course', async () => {
  const page = await teacher.open();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await title(page).fill('Not kept');
  await textOf(page, '.plan-news [role=alert]').toContain('cannot keep your course');
  expect((await fileOf(page)).title).toBe('Not kept');
});

test('the browser refuses it the network, and it carries its licences', async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  try {
    const page = await teacher.open();
    const outcome = await page.evaluate(
      (url) => fetch(url, { mode: 'no-cors' }).catch(() => 'refused'),
      `http://127.0.0.1:${server.address().port}/`,
    );
    expect([outcome, requests]).toEqual(['refused', 0]);
  } finally {
    server.close();
  }
  expect(noticesIn(fs.readFileSync(new URL(teacher.url), 'utf8'))).toMatch(/^preact \d/m);
});

test.each(['light', 'dark'])('axe finds nothing, %s', async (colorScheme) => {
  const page = await teacher.open({ colorScheme });
  await page.evaluate(axe.source);
  async function check() {
    const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
    expect(violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html}`))).toEqual(
      [],
    );
  }
  await check();
  await press(page, 'A term');
  await click(page, 'Add a lesson');
  await press(page, /^Step 17:/);
  await check();
  for (const [name, words] of [
    ['Solution and common mistakes', /export function[^]*The failure says[^]*do not get/],
    ['Choose steps of lesson 2', /4 steps, \d+ min/],
    ['My courses', /Programming with Snake/],
    ['Preview as a student', /Nothing that you do here is kept/],
  ]) {
    await click(page, name);
    await textOf(page, 'dialog[open]').toMatch(words);
    await check();
    await click(page, 'Close');
  }
});

describe('in Firefox', () => {
  const firefox = useTeacher(launchFirefox);

  test('a course is previewed, and outlasts a reload', async () => {
    const page = await firefox.open();
    await press(page, 'Six lessons');
    await solveInPreview(page);
    await page.reload();
    await totals(page).toContain('13 steps');
  });
});
