import { beforeEach, expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { disk } from '../../src/node/disk.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { pastEdge, WRAPS, WRAPS_ONE_WAY } from '../support/step7.ts';
import { countOfSteps, remove } from '../support/workshop.ts';
import { useSite } from './support/site.ts';
import { bringBack, click, game, goToStep, startAgain, verdict } from './support/workbench.ts';

const site = useSite();
const { workshop } = site;

beforeEach(() => {
  for (const step of steps) workshop.write(step.id, starterOf(disk, step));
  remove(workshop.pathOf('workshop.json'));
});

async function openStep7(more = '') {
  const page = await site.open(`?step=7&seed=1${more}`);
  await verdict(page).toContain('Not started');
  await page.evaluate(() => (window.neverReloaded = true));
  return page;
}

async function failsThenPasses(page) {
  workshop.write('step7', pastEdge(WRAPS_ONE_WAY));
  await verdict(page).toContain('The head should be at (4, 1). Yours is at (-1, 1)');
  expect(await page.locator('.pictures canvas').count()).toBe(3);
  await click(page, 'Open in the game');
  await game(page).toContain('Tick 0 of 1');
  await click(page, 'Single step');
  await game(page).toContain('The snake left the board.');

  workshop.write('step7', pastEdge(WRAPS));
  await verdict(page).toContain('Passed!');
  expect(await page.getByRole('link', { name: /^Next:/ }).getAttribute('href')).toBe('?step=8');
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
}

test('a wrong answer is drawn and played back, and a right one passes, with no reload', async () => {
  const page = await openStep7();
  await game(page).toContain('wraparound is not written yet');
  await failsThenPasses(page);
});

test('the page counts as the terminal does', async () => {
  const page = await openStep7();
  workshop.write('step7', pastEdge(WRAPS_ONE_WAY));
  const { out } = await workshop.run(['test', 'step7']);
  await verdict(page).toContain(/\d+ passed, \d+ failed/.exec(out)[0]);
});

test.each([
  ['a syntax error', 'return cell cell;', 'Typing mistake'],
  ['an endless loop', 'while (true) {}', 'This loop ran too long'],
  ['a runaway regex', `/(a+)+$/.test('${'a'.repeat(60)}!');`, 'ran for seconds'],
  ['an error', 'return cell.a.b;', 'in front of .b is undefined'],
])('%s pauses the game with file and line, and a fix recovers', async (_name, body, words) => {
  const page = await openStep7('&width=8');
  workshop.write('step7', pastEdge(body));
  await verdict(page).toContain(words);
  await page.keyboard.press('ArrowRight');
  const alert = expect.poll(() => page.getByRole('alert').innerText());
  await alert.toContain('07-wraparound.ts, line 2');
  await alert.toContain(words);
  await failsThenPasses(page);
});

test('of twenty saves in a second, the last one’s verdict stays', async () => {
  const page = await openStep7();
  const bodies = ['while (true) {}', WRAPS, 'return cell cell;'];
  for (let save = 1; save < 20; save++) {
    workshop.write('step7', pastEdge(`${bodies[save % 3]} // ${save}`));
    await page.waitForTimeout(40);
  }
  workshop.write('step7', pastEdge('throw new Error("the last save");'));
  await verdict(page).toContain('the last save');
  await page.waitForTimeout(1500);
  await verdict(page).toContain('the last save');
  await failsThenPasses(page);
});

test('a page opened while the file is broken recovers, and other steps are not affected', async () => {
  workshop.write('step7', 'export function (');
  remove(workshop.pathOf('step2'));
  workshop.solve('step8');
  const other = await site.open('?step=8');
  await verdict(other).toContain('Passed!');
  expect(await other.getByRole('alert').count()).toBe(0);

  const page = await site.open('?step=7');
  await game(page).toContain('Typing mistake');
  workshop.write('step7', pastEdge(WRAPS));
  await game(page).not.toContain('Typing mistake');
});

test('a saved exercise changes the game at once', async () => {
  const page = await site.open('?step=0');
  workshop.write('step0', `export function greeting() { return '<b>Hello</b>'; }`);
  await game(page).toContain('<b>Hello</b>');
});

test('a game in progress takes up new code', async () => {
  const page = await openStep7('&width=8');
  await page.keyboard.press('ArrowRight');
  await click(page, 'Pause');
  workshop.write('step7', pastEdge(`console.log('wrapped');\n${WRAPS}`));
  await verdict(page).toContain('Passed!');
  const logged = page.waitForEvent('console', (message) => message.text() === 'wrapped');
  await click(page, 'Resume');
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowRight');
  await logged;
  await game(page).not.toContain('left the board');
});

test('flags follow the URL, the URL follows the checkboxes, and the keys go back to the board', async () => {
  const page = await site.open('?preset=classic&tail-cut=YES');
  await page.locator('.flags summary').click();
  const box = (name) => page.getByRole('checkbox', { name });
  expect([await box('tail-cut').isChecked(), await box('self-kill').isChecked()]).toEqual([
    true,
    false,
  ]);
  await box('doors').check();
  expect(await box('walls').isChecked()).toBe(true);
  await box('turn-queue').uncheck();
  expect(new URL(page.url()).search).toBe(
    '?preset=classic&tail-cut=on&walls=on&doors=on&turn-queue=off',
  );
  await expect
    .poll(() => page.evaluate(() => document.activeElement.hasAttribute('data-board')))
    .toBe(true);
});

test('a mistake in the URL or in workshop.json is named as text, and the game still plays', async () => {
  const page = await site.open('?<b>wraparond');
  expect(await page.getByRole('alert').innerText()).toMatch(/<b>wraparond.*wraparound\?/);
  workshop.write('workshop.json', '{ "steps": ["stpe3"] }');
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('workshop.json');
  workshop.write('workshop.json', '{ "steps": ["step3"] }');
  await expect.poll(() => page.locator('.stop.large').allInnerTexts()).toEqual(['0', '3']);
});

test('solved steps are yours and the rest borrowed; a second visit opens the first unsolved', async () => {
  workshop.solve('step1');
  const page = await site.open('');
  await page.getByRole('heading', { name: /^Warm-up 0a/ }).waitFor();
  await page.getByText(`1 of ${countOfSteps('snake')} done`).waitFor();
  await page.goto(site.url());
  await page.getByRole('heading', { name: /^Warm-up 2a/ }).waitFor();
  await goToStep(page, /No turning back/);
  const labels = expect.poll(async () =>
    (await page.locator('.flags label:has(:checked)').allTextContents()).join(),
  );
  await labels.toBe('head-color yours,eat-apple borrowed,no-reverse yours');
  await click(page, 'Show me the goal');
  await labels.toBe('head-color solution,eat-apple borrowed,no-reverse borrowed');
  await game(page).toContain('This is the solution playing, not your code.');
});

test('hints come one at a time, the diff asks first, and reset and restore keep the work', async () => {
  const page = await openStep7();
  const link = page.getByRole('link', { name: 'exercises/snake/07-wraparound.ts' });
  expect(await link.getAttribute('href')).toMatch(
    /^vscode:\/\/file\/.*My%20Projects.*07-wraparound\.ts:\d+$/,
  );
  await click(page, 'Hint (3 left)');
  await click(page, 'Hint (2 left)');
  await expect.poll(() => page.locator('.hint').count()).toBe(2);

  await click(page, 'Diff with solution');
  expect(await page.locator('.diff').count()).toBe(0);
  await click(page, 'Yes, show the solution');
  workshop.write('step7', pastEdge(WRAPS));
  await expect.poll(() => page.locator('.diff').innerText()).toContain(`- ${WRAPS}`);
  await page.keyboard.press('Escape');

  await verdict(page).toContain('Passed!');
  await startAgain(page);
  await verdict(page).toContain('Not started');
  await bringBack(page);
  await verdict(page).toContain('Passed!');
  await expect.poll(() => workshop.read('step7')).toBe(pastEdge(WRAPS));
});
