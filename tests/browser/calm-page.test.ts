// What a beginner sees at first, and what comes into view later.
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { pastEdge, WRAPS_ONE_WAY } from '../support/step7.ts';
import { solutionText } from '../support/workshop.ts';
import { controlsInView } from './support/controls.ts';
import { useSite } from './support/site.ts';
import {
  button,
  click,
  downloadBy,
  editor,
  game,
  goToStep,
  paste,
  verdict,
} from './support/workbench.ts';

const LAPTOP = { viewport: { width: 1366, height: 650 }, isBeginner: true };
const query = (page) => expect.poll(() => new URL(page.url()).search);
const stops = (page, selector) =>
  expect.poll(() => page.locator(`.stop${selector}`).allInnerTexts());

async function expectInView(page, selector, within = 'html') {
  const [part, box] = [
    await page.locator(selector).first().boundingBox(),
    await page.locator(within).boundingBox(),
  ];
  const bottom = Math.min(box.y + box.height, page.viewportSize().height);
  expect(part.y + part.height, selector).toBeLessThanOrEqual(bottom);
}

describe('the usual course', () => {
  const site = useSite('file');

  test('the first screens have at most 12 controls, and one click brings the rest for good', async () => {
    const page = await site.open('?step=0', LAPTOP);
    for (const address of ['', '?step=0', '?step=1', '?step=2']) {
      await page.goto(site.url(address));
      await page.getByText(/^0 of \d+ done$/).waitFor();
      await expect.poll(() => page.locator('.verdict:empty, .loading').count()).toBe(0);
      const names = (await controlsInView(page)).map(({ name }) => name);
      expect(names).toEqual(expect.arrayContaining(['Open my work', 'Save or hand in']));
      expect(names.length, names.join()).toBeLessThanOrEqual(12);
      expect((await page.locator('.verdict').allInnerTexts()).join()).not.toMatch(/pass|fail/i);
    }
    await click(page, 'More tools');
    await page.reload();
    for (const name of ['Projector', 'Reference', 'Slow motion', 'Open replay', 'Hide editor'])
      await button(page, name).waitFor();
  });

  test('a link brings the tools that it needs, and a failure brings the values', async () => {
    const page = await site.open('?step=1&walls', LAPTOP);
    await page.locator('.flags summary').waitFor();
    await paste(page, 'export function segmentColor() { return "red"; }');
    await verdict(page).toMatch(/\d+ passed, \d+ failed/);
    await button(page, 'Next line').waitFor();
    await page.goto(site.url('?preset=classic'));
    await page.getByLabel('Preset', { exact: true }).waitFor();
    await button(page, 'Download replay').waitFor();
  });

  test('the list of steps folds when the student turns away, and Back undoes one choice', async () => {
    const page = await site.open('?step=7');
    const list = page.locator('.step-list');
    const choose = (preset) => page.getByLabel('Preset', { exact: true }).selectOption(preset);
    for (const turnAway of [
      () => page.keyboard.press('Escape'),
      () => editor(page).focus(),
      () => page.locator('.frame h1').click(),
      () => choose('classic'),
      () => choose('duel'),
      () => page.goBack(),
    ]) {
      await page.locator('.steps summary').click();
      await list.waitFor();
      await turnAway();
      await list.waitFor({ state: 'detached' });
    }
    await query(page).toBe('?preset=classic');
  });

  test('a dialog keeps the focus when its button goes, and one pane can fill the screen', async () => {
    const page = await site.open('?step=7', { viewport: LAPTOP.viewport });
    await button(page, 'Diff with solution').press('Enter');
    await button(page, 'Yes, show the solution').press('Enter');
    await page.locator('dialog:focus-within .diff').waitFor();
    for (const key of ['ArrowUp', 'Escape']) await page.keyboard.press(key);
    await page.locator('button:focus', { hasText: 'Diff with solution' }).waitFor();
    await game(page).toContain('Press an arrow key to start');

    await click(page, 'Projector');
    const panes = { lesson: '.task', code: '.code', results: '.verdict', game: '.arena' };
    for (const [pane, selector] of Object.entries(panes)) {
      await page.getByLabel('Panes').selectOption(pane);
      const { width, height } = await page.locator(selector).boundingBox();
      expect([width > 1300, height > 420], pane).toEqual([true, true]);
    }
  });

  test('half of a laptop’s screen shows the board, a failure’s boards and the flags', async () => {
    const page = await site.open('?step=7&walls', {
      ...LAPTOP,
      viewport: { width: 683, height: 650 },
    });
    await paste(page, pastEdge(WRAPS_ONE_WAY));
    await page.locator('.pictures').waitFor();
    await expectInView(page, '.pictures', '.verdict');
    for (const part of ['[data-board]', '.flags summary', '.verdict'])
      await expectInView(page, part);
  });

  test('on a touch screen every control fits a finger, and none speaks of keys', async () => {
    const tablet = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
    const page = await site.open('?step=7', tablet);
    const tooSmall = async () =>
      (await controlsInView(page)).filter(({ width, height }) => Math.min(width, height) < 43.5);
    await paste(page, pastEdge(WRAPS_ONE_WAY));
    await button(page, 'Next line').waitFor();
    expect(await page.locator('main').innerText()).not.toMatch(/Press |Esc|Ctrl/);
    for (const fold of ['.flags summary', '.steps summary']) {
      await page.locator(fold).tap();
      expect(await tooSmall()).toEqual([]);
    }
    for (const address of ['?preset=arcade', '?step=simon1']) {
      await page.goto(site.url(address));
      await page.locator('[data-board]').waitFor();
      expect(await tooSmall()).toEqual([]);
    }
  });

  test('an example survives a stray click and Escape', async () => {
    const page = await site.open('?step=hunt7');
    const cell = (name) =>
      page.getByRole('group', { name: 'Before', exact: true }).getByRole('button', { name });
    await click(page, 'Make an example');
    for (const name of ['(1, 2)', '(2, 2)', '(5, 4)']) await cell(name).click();
    await page.keyboard.press('Escape');
    await click(page, 'Make an example');
    await cell('(5, 4), head').waitFor();
    await click(page, 'Undo');
    await cell('(2, 2), segment 1').waitFor();
  });

  test('the student chooses between rivals, in the page and for the download', async () => {
    const page = await site.open('?step=8');
    for (const [number, title] of [
      [8, /^8 /],
      [9, /^9 /],
    ]) {
      await goToStep(page, title);
      await paste(page, solutionText(`step${number}`));
      await verdict(page).toContain('Passed!');
    }
    const flagsOn = (on) =>
      expect.poll(() => on.locator('.flags label:has(:checked)').allTextContents());
    await page.getByLabel('Preset', { exact: true }).selectOption('mine');
    await flagsOn(page).toEqual(['tail-cut yours']);
    await page.getByRole('link', { name: 'Play with this one' }).click();
    await flagsOn(page).toEqual(['self-kill yours']);
    await click(page, 'Download my game');
    await page.getByRole('radio').first().check();
    const { name, bytes } = await downloadBy(page, 'Download with these rules');
    site.workshop.write(name, bytes);
    await flagsOn(await site.open(pathToFileURL(site.workshop.pathOf(name)).href)).toEqual([
      'self-kill yours',
    ]);
  });
});

describe('a teacher’s course', () => {
  const site = useSite('file');
  site.workshop.write(
    'workshop.json',
    JSON.stringify({
      title: 'Year 8 <b>games</b>',
      warmUps: false,
      lessons: [
        { title: 'Colours', steps: ['step1'], end: 'Show a <i>friend</i>.' },
        { title: 'Edges', steps: ['step7', 'step2'] },
      ],
      notes: { step1: 'Work in <u>pairs</u>.' },
    }),
  );

  test('it shows its title, lessons and notes as text, and a pass shows what the game gained', async () => {
    const page = await site.open('?step=0', { ...LAPTOP, reducedMotion: 'reduce' });
    expect(await page.locator('.frame h1').innerText()).toBe('Year 8 <b>games</b>');
    expect(await page.locator('.stretch-title').allInnerTexts()).toEqual(['Colours', 'Edges']);
    await stops(page, '.large').toEqual(['0', '1', '7', '2']);
    await page.getByRole('link', { name: /^Next/ }).click();
    await page.getByText('Work in <u>pairs</u>.').waitFor();
    await paste(page, solutionText('step1'));
    await verdict(page).toMatch(/End of the lesson: Colours\s+Show a <i>friend<\/i>\./);
    await game(page).toMatch(/New in your game\s+The head/);
    expect(
      await page.evaluate(
        () => document.getAnimations().filter((it) => it instanceof CSSAnimation).length,
      ),
    ).toBe(0);
    await click(page, 'Try it');
    await page.locator('[data-board]:focus').waitFor();
    await stops(page, '.passed').toEqual(['1']);
    await page.getByRole('link', { name: /^Next/ }).click();
    await stops(page, '.here').toEqual(['7']);
    await game(page).not.toContain('New in your game');

    await click(page, 'More tools');
    await page.locator('.steps summary').click();
    await page.locator('.step-list').waitFor();
    expect(await page.locator('.frame').textContent()).not.toMatch(/simon/i);

    await page.addInitScript(() => {
      window.counts = new Set();
      const note = () => window.counts.add(document.querySelector('.count small')?.textContent);
      new MutationObserver(note).observe(document, {
        childList: true,
        subtree: true,
        characterData: true,
      });
    });
    await page.reload();
    await page.getByText('1 of 3 done').waitFor();
    expect(await page.evaluate(() => [...window.counts])).not.toContain('0 of 3 done');
  });
});
