import type { BrowserContext, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { solutionText } from '../support/workshop.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const COLORS = ['green', 'red', 'yellow', 'blue'];

/** Notes each pad as it lights, and each tone as it starts and stops. */
function listen() {
  const heard = { lit: [] as string[], tones: [] as number[], sounding: new Set() };
  Object.assign(window, { heard });
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      const pad = target as HTMLElement;
      if (pad.dataset.pad && pad.ariaPressed === 'true') heard.lit.push(pad.ariaLabel!);
    }
  }).observe(document, { subtree: true, attributeFilter: ['aria-pressed'] });
  window.OscillatorNode = class extends OscillatorNode {
    start(at?: number) {
      heard.tones.push(this.frequency.value);
      heard.sounding.add(this);
      super.start(at);
    }
    stop(at?: number) {
      heard.sounding.delete(this);
      super.stop(at);
    }
  };
}

/** Opens the game with a clock that moves only when told to, however busy the machine is. */
async function open(address: string, options = {}) {
  const page = await site.open(address, options, async (context: BrowserContext) => {
    await context.clock.install();
    await context.addInitScript(listen);
  });
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.clock.runFor(200);
  return page;
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const words = (page: Page) => page.locator('.simon-words [role=status]').textContent();
const score = (page: Page) => page.getByLabel('Score', { exact: true }).textContent();
const litNow = (page: Page) => page.locator('[data-pad][aria-pressed=true]').count();
const sounding = (page: Page) => page.evaluate('heard.sounding.size');
const otherThan = (color: string) => COLORS.find((it) => it !== color)!;
const takeLit = (page: Page) => page.evaluate<string[]>('heard.lit.splice(0)');
const takeTones = (page: Page) => page.evaluate<number[]>('heard.tones.splice(0)');

/** The pads that light until Simon's turn is over. */
async function watch(page: Page) {
  await takeLit(page);
  while ((await words(page))?.includes('Watch')) await page.clock.runFor(250);
  return takeLit(page);
}

async function runUntilLit(page: Page) {
  while ((await litNow(page)) === 0) await page.clock.runFor(100);
}

test('watching the pads wins level 1; then a wrong pad loses, and so does a time-out', async () => {
  const page = await open('?preset=simon');
  await button(page, 'Start').click();
  let sequence: string[] = [];
  for (let length = 1; length <= 8; length++) {
    const shown = await watch(page);
    expect(shown).toHaveLength(length);
    expect(shown.slice(0, -1)).toEqual(sequence);
    sequence = shown;
    for (const color of sequence) {
      if (length <= 3) await button(page, color).click();
      else await page.keyboard.press(color[0]);
    }
    expect(await score(page)).toBe(String(length));
  }
  expect(await words(page)).toBe('You win level 1!');

  await button(page, 'Start').click();
  expect(await score(page)).toBe('0');
  const [due] = await watch(page);
  await takeTones(page);
  await button(page, otherThan(due)).click();
  expect(await words(page)).toBe(`Wrong pad: it was ${due}. Game over.`);
  expect(await takeTones(page)).toEqual([42]);

  await page.keyboard.press('Enter');
  await watch(page);
  await page.clock.runFor(4500);
  expect(await words(page)).toBe('Your turn.');
  expect(await page.getByRole('timer').textContent()).toBe('1 s');
  await page.clock.runFor(600);
  expect(await words(page)).toMatch(/^Too slow.*Game over\.$/);
});

test('a press during playback is ignored', async () => {
  const page = await open('?preset=simon');
  await button(page, 'Start').click();
  await runUntilLit(page);
  const [due] = await takeLit(page);
  await takeTones(page);
  await button(page, otherThan(due)).click();
  await page.keyboard.press(due[0]);
  expect([await takeLit(page), await takeTones(page)]).toEqual([[], []]);
  await watch(page);
  expect([await words(page), await score(page)]).toEqual(['Your turn.', '0']);
});

test('Start during playback gives one clean game: nothing of the old one shows or sounds', async () => {
  const page = await open('?preset=simon');
  await button(page, 'Start').click();
  for (let round = 0; round < 2; round++) {
    for (const color of await watch(page)) await page.keyboard.press(color[0]);
  }
  await runUntilLit(page);
  expect(await sounding(page)).toBe(1);
  await button(page, 'Start').click({ clickCount: 3 });
  expect([await litNow(page), await sounding(page), await score(page)]).toEqual([0, 0, '0']);
  await takeTones(page);
  expect(await watch(page)).toHaveLength(1);
  await page.clock.runFor(3000);
  expect(await takeLit(page)).toEqual([]);
  expect(await takeTones(page)).toHaveLength(1);
});

test('a pad lights and sounds while it is held, by mouse or by key', async () => {
  const page = await open('?step=simon0');
  const holds = [
    ['green', () => page.mouse.down(), () => page.mouse.up()],
    ['red', () => page.keyboard.down('w'), () => page.keyboard.up('w')],
    ['yellow', () => page.keyboard.down('3'), () => page.keyboard.up('3')],
    [
      'blue',
      () =>
        button(page, 'blue')
          .focus()
          .then(() => page.keyboard.down('Space')),
      () => page.keyboard.up('Space'),
    ],
  ] as const;
  const litAndSounding = expect.poll(() => Promise.all([litNow(page), sounding(page)]));
  await button(page, 'green').hover();
  for (const [color, down, up] of holds) {
    await down();
    await page.clock.runFor(1000);
    await litAndSounding.toEqual([1, 1]);
    expect(await takeLit(page)).toEqual([color]);
    await up();
    await litAndSounding.toEqual([0, 0]);
  }
  expect(await takeTones(page)).toEqual([415, 310, 252, 209]);
});

test('Player Says plays by touch on a phone, each tap counting once', async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await open('?preset=simon', phone);
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Player Says');
  await button(page, 'Start').tap();
  const [first] = await watch(page);
  await button(page, first).tap();
  expect(await words(page)).toBe('Add a signal.');
  for (const color of ['blue', first, 'blue', 'red']) await button(page, color).tap();
  expect([await words(page), await score(page)]).toEqual(['Repeat the sequence.', '3']);
  expect(await litNow(page)).toBe(0);
});

test('three players play Choose Your Color to a winner', async () => {
  const page = await open('?preset=simon');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Choose Your Color');
  await page.getByRole('combobox', { name: 'Players' }).selectOption('3 players');
  await page.getByRole('combobox', { name: 'Level' }).selectOption('Level 4');
  expect(await button(page, 'blue').isDisabled()).toBe(true);
  await button(page, 'Start').click();
  const [late] = await watch(page);
  await page.clock.runFor(2100);
  expect(await words(page)).toBe(`Too slow: ${late} is out. Watch Simon.`);
  const [due] = await watch(page);
  const wrong = COLORS.find((color) => color !== late && color !== due)!;
  await button(page, wrong).click();
  expect((await words(page))?.toLowerCase()).toBe(`wrong pad: ${wrong} is out. ${due} wins!`);
});

test('a saved file is taken up by the game in progress, and an error in it only pauses', async () => {
  const page = await open('?step=simon1');
  const save = (scoring: string) =>
    site.workshop.write('simon1', solutionText('simon1').replace(/game\.score = .*/, scoring));
  await button(page, 'Start').click();
  const [first] = await watch(page);
  expect(await page.getByLabel('Score', { exact: true }).count()).toBe(0);

  save('game.score = NaN;');
  await page.getByLabel('Score', { exact: true }).waitFor();
  await button(page, first).click();
  const fault = page.getByRole('alert').filter({ hasText: 'updateScore left game.score as NaN' });
  expect(await fault.textContent()).toContain('01-keep-score.ts, line');

  save('game.score += 1;');
  await fault.waitFor({ state: 'detached' });
  await button(page, first).click();
  await expect.poll(() => Promise.all([words(page), score(page)])).toEqual(['Watch Simon.', '1']);
});

test('a failed test shows two timelines, and opens in the game to be stepped through', async () => {
  site.workshop.write('simon2', solutionText('simon2').replace('5000, 4000', '1000, 4000'));
  const page = await open('?step=simon2');
  const parting = page.locator('.simon-timeline [data-differs=true]');
  await expect
    .poll(() => parting.allTextContents())
    .toEqual([expect.stringContaining("player's turn"), expect.stringContaining('too slow')]);

  await button(page, 'Open in the game').click();
  await button(page, 'Back to the game').waitFor();
  await button(page, 'Single step').click();
  await expect.poll(() => litNow(page)).toBe(1);
  await button(page, 'Single step').click();
  await expect.poll(() => words(page)).toBe('Your turn.');
  await button(page, 'Play').click();
  await expect.poll(() => page.clock.runFor(100).then(() => words(page))).toMatch(/^Too slow/);
});
