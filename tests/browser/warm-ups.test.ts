import fs from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { useSite } from './support/site.ts';
import { button, click, code, editor, handIn, paste, verdict } from './support/workbench.ts';

const outcome = (page) => expect.poll(() => page.locator('.warm-up-outcome').innerText());
const board = (page) =>
  expect.poll(() => page.locator('.warm-up-board canvas').last().getAttribute('aria-label'));

describe('in the one file', () => {
  const site = useSite('file');

  test('a wrong prediction is answered by running the code, and a right one lasts', async () => {
    const page = await site.open('?step=2b', { isBeginner: true });
    expect(await page.locator('main').innerText()).not.toMatch(/Score 8|→/);
    await page.getByRole('radio', { name: '5' }).check();
    await click(page, 'Run it');
    await outcome(page).toContain('The code gives 8. Your answer was 5.');
    await expect.poll(() => page.locator('.run-listing').innerText()).toMatch(/score.*3.*8/);
    expect(await page.locator('main').innerText()).toMatch(/^[^✗]*Score 8[^✗]*$/);

    await page.getByRole('radio', { name: '8' }).check();
    await click(page, 'Run it');
    await outcome(page).toContain('Yes!');
    const { bytes } = await handIn(page, 'Ada');
    expect(Object.keys(unzipSync(bytes))).toContain('exercises/warmups/predict-add.ts');
    await page.reload();
    await outcome(page).toContain('Yes!');
  });

  test('what is typed shows on the board, a slip is named, and an answer can be asked for', async () => {
    const page = await site.open('?step=1b');
    await paste(page, 'export function segmentColor(): string {\n  return red;\n}\n');
    await outcome(page).toMatch(/Line 2: .*'red'/);
    await click(page, 'Show me one answer');
    await outcome(page).toContain("return 'red';");
    await paste(page, "export const segmentColor = () => 'teal';\n");
    await outcome(page).toContain('It works!');
    await board(page).toContain('the head, teal');
  });

  test('in half a screen, the way on comes into view', async () => {
    const page = await site.open('?step=3b', { viewport: { width: 683, height: 650 } });
    await page.locator('.warm-up-outcome').waitFor({ state: 'attached' });
    await editor(page).focus();
    for (const _ of 'todo();') await page.keyboard.press('Backspace');
    await page.keyboard.insertText("if (previous === 'left' && wanted === 'down') return false;");
    const { y, height } = await page.getByRole('link', { name: /^Next/ }).boundingBox();
    expect(y + height).toBeLessThanOrEqual(650);
  });

  test('"I have programmed before" skips them, and can be undone', async () => {
    const page = await site.open('', { isBeginner: true });
    const next = page.getByRole('link', { name: /^Next/ });
    await click(page, 'I have programmed before');
    await expect.poll(() => next.getAttribute('href')).toBe('?step=1');
    await page.reload();
    await expect.poll(() => next.getAttribute('href')).toBe('?step=1');
    await page.locator('.steps summary').click();
    await page.getByRole('button', { name: /warm-ups/ }).click();
    await expect.poll(() => next.getAttribute('href')).toBe('?step=1a');
  });

  test("failing again and again brings the warm-up, and then the step's own lines", async () => {
    const page = await site.open('?step=1');
    const warmUp = page.getByRole('link', { name: /Practise with the warm-up/ });
    const lines = button(page, 'Give me the lines to put in order');
    const seen = [];
    for (let tries = 1; !(await lines.isVisible()); tries++) {
      await paste(page, `export const segmentColor = () => 'red'; // try ${tries}\n`);
      await page.waitForTimeout(3200);
      seen.push(await warmUp.isVisible());
    }
    expect([seen[0], seen.at(-2)]).toEqual([false, true]);
    await lines.click();
    // They come as: the last return, the first return, the closing brace, the if.
    for (const line of [3, 2, 1].map(() => /^Move up: if/))
      await page.getByRole('button', { name: line }).click();
    for (const _ of [1, 2]) await click(page, 'Move down: return bodyColor;');
    await click(page, 'Try this order');
    await code(page).toContain('  if (index === 0) {\n    return darker');
    await verdict(page).toContain('Passed!');
  });

  test('a pass brings one question, whose answer comes from running the code', async () => {
    const page = await site.open('?step=7');
    await paste(page, pastEdge(WRAPS));
    await click(page, 'Ask me');
    const dialog = page.getByRole('dialog');
    const [x, y, width] = (await dialog.locator('p code').innerText()).match(/-?\d+/g).map(Number);
    await dialog.getByRole('radio', { name: `{ x: ${(x + width) % width}, y: ${y} }` }).check();
    await click(page, 'Run it');
    expect(await dialog.innerText()).toContain('Yes!');
    await click(page, 'Done');
    expect(await button(page, 'Ask me').count()).toBe(0);
  });
});

describe('under npm start', () => {
  const site = useSite();

  test('progress is a file, and workshop.json can turn them off', async () => {
    const page = await site.open('?step=0a');
    await editor(page).focus();
    await page.keyboard.type(' Ada');
    await outcome(page).toContain('It works!');
    const file = site.workshop.pathOf('exercises/warmups/greeting.ts');
    await expect
      .poll(() => fs.existsSync(file) && fs.readFileSync(file, 'utf8'))
      .toContain("'Hello! Ada'");

    site.workshop.write('./workshop.json', '{ "warmUps": false }');
    const other = await site.open('');
    await expect.poll(() => new URL(other.url()).search).toBe('?step=0');
    expect(await button(other, 'I have programmed before').count()).toBe(0);
  });
});
