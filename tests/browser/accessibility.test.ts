import axe from 'axe-core';
import { expect, test } from 'vitest';
import { GEM, LEFT_EDGE, testsFor } from '../support/extras.ts';
import { pastEdge, WRAPS_ONE_WAY } from '../support/step7.ts';
import { useSite } from './support/site.ts';
import { click, settled, verdict } from './support/workbench.ts';

const site = useSite();
site.workshop.solve('step1');
site.workshop.solve('simon1');
site.workshop.write('step7', pastEdge(WRAPS_ONE_WAY));
site.workshop.write('simon2', site.workshop.read('simon2').replaceAll('todo();', ''));
site.workshop.write('step8', 'export function (');

async function findings(page) {
  await settled(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

const PAGES = ['step=1', 'step=7', 'step=8&oops', 'preset=arcade', 'step=simon2', 'preset=simon'];

test.each(['light', 'dark'].flatMap((theme) => PAGES.map((query) => [query, theme])))(
  'axe finds nothing in ?%s, %s',
  async (query, colorScheme) => {
    const page = await site.open(`?${query}`, { colorScheme, reducedMotion: 'reduce' });
    await page.locator('.prose :is(p, li)').first().waitFor();
    expect(await page.getAttribute('html', 'data-theme')).toBe(colorScheme);
    expect(await findings(page)).toEqual([]);
  },
);

test.each(['light', 'dark'])(
  'axe finds nothing in the folds and dialogs, %s',
  async (colorScheme) => {
    const page = await site.open('?step=7', { colorScheme });
    for (const name of ['Reference', 'Save or hand in', 'Diff with solution']) {
      await click(page, name);
      expect(await findings(page)).toEqual([]);
      await click(page, 'Close');
    }
    await click(page, 'Hide editor');
    for (const fold of await page.locator('.flags summary, .steps summary').all()) {
      await fold.click();
      expect(await findings(page)).toEqual([]);
    }
  },
);

test.each(['light', 'dark'])(
  'axe finds nothing in a hunt or an invention, %s',
  async (colorScheme) => {
    site.workshop.write('exercises/hunts/07-wraparound.test.ts', testsFor('wraparound', LEFT_EDGE));
    site.workshop.write('exercises/own/treasure.ts', GEM);
    const page = await site.open('?step=hunt7', { colorScheme });
    await verdict(page).toContain('caught 2 of 4');
    expect(await findings(page)).toEqual([]);
    await page.goto(site.url('?step=treasure.test'));
    await verdict(page).toContain('Passed!');
    expect(await findings(page)).toEqual([]);
    await click(page, 'Make an example');
    expect(await findings(page)).toEqual([]);
  },
);

const SIZES = [
  [1920, 1080],
  [1366, 768],
  [1366, 650],
  [1024, 700],
  [820, 1180],
  [683, 650],
];

test.each(SIZES.flatMap((size) => ['step=7', 'step=simon2'].map((query) => [...size, query])))(
  'at %i by %i, no pane of ?%s is a strip',
  async (width, height, query) => {
    const page = await site.open(`?${query}`, { viewport: { width, height } });
    const expectRoom = async (parts) => {
      for (const part of parts) {
        const box = await page.locator(part).boundingBox();
        expect(Math.min(box.width, box.height), part).toBeGreaterThan(150);
        expect(box.y + box.height, part).toBeLessThanOrEqual(height);
      }
    };
    await expectRoom(['[data-board]', '.task .prose', '.editor', '.verdict']);
    await click(page, 'Hide editor');
    await expectRoom(['[data-board]', '.task .prose']);
  },
);

test('on a phone nothing scrolls sideways', async () => {
  const page = await site.open('?step=7', { viewport: { width: 360, height: 740 } });
  await page.locator('.prose p').first().waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('the keyboard alone reaches the controls, and keeps its place', async () => {
  const page = await site.open('?step=7');
  const focused = () =>
    page.evaluate(() => (document.activeElement.labels?.[0] ?? document.activeElement).textContent);
  const tabTo = async (text, key) => {
    for (let presses = 0; presses < 120 && !(await focused()).startsWith(text); presses++) {
      await page.keyboard.press(key);
    }
    expect(await focused()).toContain(text);
  };
  await tabTo('Hint', 'Tab');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Hint 1' }).waitFor();
  await tabTo('Flags', 'Tab');
  await page.keyboard.press('Enter');
  await tabTo('traps', 'Tab');
  await page.keyboard.press('Space');
  await expect.poll(() => page.url()).toContain('traps=on');
  expect(await focused()).toContain('traps');
});

test('arrow keys steer after a click on the lesson, and scroll it after a Tab', async () => {
  const page = await site.open('?step=7');
  const lesson = page.locator('.task .prose');
  await lesson.locator('p').first().click();
  await page.keyboard.press('ArrowDown');
  await page.getByText('Press an arrow key to start').waitFor({ state: 'hidden' });
  expect(await lesson.evaluate((it) => it.scrollTop)).toBe(0);

  await page.getByRole('button', { name: 'Skip to the game' }).focus();
  for (const key of ['Tab', 'Enter', 'ArrowDown']) await page.keyboard.press(key);
  await expect.poll(() => lesson.evaluate((it) => it.scrollTop)).toBeGreaterThan(0);
});

test('the list of presets keeps the focus while the keyboard goes down it', async () => {
  const page = await site.open('?step=7');
  await page.getByRole('button', { name: 'Projector' }).focus();
  await page.keyboard.press('Shift+Tab');
  const visited = new Set();
  for (let presses = 0; presses < 3; presses++) {
    await page.keyboard.press('ArrowDown');
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    visited.add(page.url());
  }
  expect(visited.size).toBe(3);
});

test('the projector view has larger type, and the theme is remembered', async () => {
  const page = await site.open('?step=7');
  await page.getByRole('button', { name: 'Projector' }).click();
  await page.getByRole('button', { name: 'Dark' }).click();
  await page.reload();
  await page.locator('[data-board]').waitFor();
  expect(
    await page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize)),
  ).toBeGreaterThan(20);
  expect(await page.getAttribute('html', 'data-theme')).toBe('dark');
});
