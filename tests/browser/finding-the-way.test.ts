// The address, the history, and what the page says about whose code is playing.
import { expect, test } from 'vitest';
import { pastEdge, WRAPS, WRAPS_ONE_WAY } from '../support/step7.ts';
import { solutionText } from '../support/workshop.ts';
import { useSite } from './support/site.ts';
import {
  button,
  click,
  code,
  game,
  goToStep,
  paste,
  settled,
  report,
  verdict,
} from './support/workbench.ts';

const site = useSite('file');
const query = (page) => expect.poll(() => new URL(page.url()).search);
const owners = (page) =>
  expect.poll(() => page.locator('.flags label:has(:checked)').allTextContents());

test('a step that is unticked is said to be off, and the button turns it on', async () => {
  const page = await site.open('?step=7');
  await page.locator('.flags summary').click();
  await page.getByRole('checkbox', { name: 'wraparound' }).uncheck();
  await game(page).toContain('This step is off');
  await click(page, 'Back to my code');
  await query(page).toBe('?step=7');
  await game(page).not.toContain('This step is off');
});

test('the address always names the step', async () => {
  const page = await site.open('');
  await query(page).toBe('?step=0a');
  await page.reload();
  await page.getByRole('heading', { name: /^Warm-up 0a/ }).waitFor();
  await page.goto(site.url('?level=2'));
  await query(page).toBe('?step=0a&level=2');
});

test('staying on a step, and going down the presets, add at most one entry to history', async () => {
  const page = await site.open('?step=7');
  for (let clicks = 0; clicks < 3; clicks++) await goToStep(page, /Wrap around/);
  await page.getByRole('button', { name: 'Projector' }).focus();
  for (const key of ['Shift+Tab', 'ArrowDown', 'ArrowDown', 'ArrowDown'])
    await page.keyboard.press(key);
  await query(page).toContain('preset=');
  await page.goBack();
  await query(page).toBe('?step=7');
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('a double click in History is one click', async () => {
  const page = await site.open('?step=7');
  for (const text of ['// older', '// newer']) {
    await paste(page, text);
    await click(page, 'History');
    await button(page, 'Start again').dblclick();
    await report(page).toContain('brings your work back');
  }
  await click(page, 'History');
  await button(page, 'Bring this version back').dblclick();
  await code(page).toBe('// newer');
  await page.locator('.cm-content').pressSequentially(' ');
  await report(page).toBe('');
});

test('a failure that is open in the game is named, and follows the verdict', async () => {
  const page = await site.open('?step=7');
  await paste(page, pastEdge('return cell;'));
  await verdict(page).toContain('Not yet');
  await click(page, 'Open in the game');
  await game(page).toContain('This is the test "leaving by the right edge');
  await paste(page, pastEdge(WRAPS_ONE_WAY));
  await game(page).toContain('This is the test "leaving by the left edge');
  await paste(page, pastEdge(WRAPS));
  await game(page).toContain('Press an arrow key to start');
});

test('labels say whose code plays', async () => {
  const page = await site.open('?step=1');
  await paste(page, solutionText('step1'));
  await goToStep(page, /Wrap around/);
  await paste(page, pastEdge('return cell;'));
  await verdict(page).toContain('Not yet');
  await click(page, 'Show me the goal');
  await owners(page).toContain('wraparound borrowed');
  await click(page, 'Open in the game');
  await owners(page).toContain('wraparound yours');
  await game(page).not.toContain('solution playing');
  await page.getByLabel('Preset', { exact: true }).selectOption('classic');
  await owners(page).toContain('head-color solution');
});

test.each([
  ['simon3', 'player-says'],
  ['simon4', 'choose-your-color'],
])('the goal of %s is that step’s game', async (step, mode) => {
  const page = await site.open(`?step=${step}`);
  await click(page, 'Show me the goal');
  await expect.poll(() => page.getByRole('combobox', { name: 'Game' }).inputValue()).toBe(mode);
});

test('from a step’s link to "Open in the game" is a few keys', async () => {
  const page = await site.open('?step=7');
  await paste(page, pastEdge('return cell;'));
  await goToStep(page, /Colour the head/);
  await page.locator('.steps summary').press('Enter');
  await page.getByRole('link', { name: /Wrap around/ }).press('Enter');
  await button(page, 'Open in the game').waitFor();
  await settled(page);
  // On the way are the controls of the values.
  const isThere = () => button(page, 'Open in the game').evaluate((it) => it.matches(':focus'));
  await page.keyboard.press('Escape');
  for (let tabs = 0; tabs < 9 && !(await isThere()); tabs++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await game(page).toContain('Tick 0 of 1');
});
