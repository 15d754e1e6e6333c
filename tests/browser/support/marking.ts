// The Marking tab of the teacher's page.
import { parse } from 'csv-parse/sync';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { STEPS, under, zip } from '../../grading/class.ts';
import { click, downloadBy } from './workbench.ts';

/** Three steps, worth 1, 3 and 2 points. */
export const COURSE = { steps: STEPS, points: { step3: 1, step5: 3, step7: 2 } };

export const fileOf = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

/** A hand-in as the workshop makes it. `more` has files by their whole paths. */
export function handin(name: string, steps: Record<string, string>, more = {}) {
  const manifest = JSON.stringify({ version: 1, name, madeAt: '2030-01-31T09:00:00Z' });
  const files = { 'handin.json': manifest, ...under('exercises/snake/', steps), ...more };
  return fileOf(`${name}.zip`, zip(files));
}

export const showTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

export async function openCourse(page: Page, course: object = COURSE) {
  await showTab(page, 'Course');
  const file = fileOf('workshop.json', JSON.stringify({ course: 'test', ...course }));
  await page.getByLabel('Open an earlier workshop').setInputFiles(file);
  await page.locator('.plan-news [role=status]:not(:empty)').waitFor();
  await showTab(page, 'Marking');
  return page;
}

export const choose = (page: Page, label: string, files) =>
  page.getByLabel(label).setInputFiles(files);
export const addHandins = (page: Page, ...files) => choose(page, 'Add hand-ins', files);
export const marked = (page: Page) =>
  page.locator('[data-stage=done]').waitFor({ timeout: 200_000 });
export const textIn = (page: Page, selector: string) =>
  expect.poll(async () => (await page.locator(`.marking ${selector}`).allInnerTexts()).join('\n'));

/** By student: the total, the warm-ups and each step, as the grid shows them. */
export const grid = (page: Page) =>
  expect.poll(
    () =>
      page
        .locator('.grid tbody tr')
        .evaluateAll((rows) =>
          Object.fromEntries(
            rows.map((row) => [
              row.querySelector('a')!.textContent,
              [...row.querySelectorAll('td')].map((it) => it.textContent).join(' '),
            ]),
          ),
        ),
    { timeout: 90_000 },
  );

export const openCell = (page: Page, student: string, step: string) =>
  page.locator('.grid tbody tr', { hasText: student }).locator(`a[href$="#${step}"]`).click();

export async function markByHand(
  page: Page,
  student: string,
  step: string,
  mark: string,
  comment = '',
) {
  await openCell(page, student, step);
  await page.getByLabel('Your mark').fill(mark);
  await page.getByRole('textbox', { name: 'Comment' }).fill(comment);
  await click(page, 'Close');
}

export async function pasteList(page: Page, ...names: string[]) {
  await click(page, 'Class list');
  await page.getByLabel('Names, one on each line').fill(names.join('\n'));
  await click(page, 'Use these names');
}

export const openMore = (page: Page) => page.locator('.class-bar summary').click();

export async function sheetFrom(page: Page, button: string) {
  return parse((await downloadBy(page, button)).bytes, { bom: true, relax_column_count: true });
}

/** Gives the number of files that the page has sent to be tested since this was called. */
export async function countChecks(page: Page) {
  await page.evaluate(() => {
    const post = Reflect.get(Worker.prototype, 'postMessage');
    window.checks = 0;
    Worker.prototype.postMessage = function (job) {
      if (job.type === 'check') window.checks += 1;
      post.call(this, job);
    };
  });
  return () => page.evaluate(() => window.checks);
}
