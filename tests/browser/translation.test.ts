import { expect, test } from 'vitest';
import { pastEdge, WRAPS, WRAPS_ONE_WAY } from '../support/step7.ts';
import { useSite } from './support/site.ts';
import { code, game, goToStep, paste, values, verdict } from './support/workbench.ts';

const site = useSite('file');

/** Does to the page what Chrome's Translate does, again and again. Its language is capital letters. */
function startTranslating() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || !parent.translate || parent.closest('font, script, style')) continue;
      const [outer, inner] = [document.createElement('font'), document.createElement('font')];
      inner.textContent = text.data.toUpperCase();
      outer.append(inner);
      outer.original = text;
      text.replaceWith(outer);
    }
  };
  const timer = setInterval(translate, 50);
  window.showOriginal = () => {
    clearInterval(timer);
    for (const font of document.querySelectorAll(':not(font) > font'))
      font.replaceWith(font.original);
  };
}

test('a translated page goes on updating, and its code is left alone', async () => {
  const page = await site.open('?step=7');
  await page.evaluate(startTranslating);
  await verdict(page).toContain('NOT STARTED');
  await paste(page, pastEdge(WRAPS_ONE_WAY));
  await verdict(page).toMatch(/^NOT YET\s+\d PASSED, [1-9] FAILED/);
  await values(page).toContain('returned { x: -1, y: 1 }');
  await code(page).toContain('pastEdge');
  const codeWords = await page.locator('code, pre, .flags label span').allTextContents();
  expect(codeWords).toEqual(expect.arrayContaining(['07-wraparound.ts', 'pastEdge', 'wraparound']));
  expect(await page.locator(':is(code, pre) font').count()).toBe(0);

  await paste(page, pastEdge(WRAPS));
  await verdict(page).toMatch(/^PASSED!\s+\d PASSED, 0 FAILED/);
  await expect.poll(() => page.locator('.count').innerText()).toMatch(/^STEPS\s+1 OF \d+ DONE$/);
  await goToStep(page, /^1 COLOUR/);
  await expect.poll(() => page.locator('.task .heading').textContent()).toBe('STEP 1:');
  await game(page).toContain('head-color IS NOT WRITTEN YET, SO THE GAME PLAYS WITHOUT IT.');

  await page.evaluate(() => window.showOriginal());
  await game(page).toContain('head-color is not written yet, so the game plays without it.');
  await verdict(page).toMatch(/^Not started/);
});
