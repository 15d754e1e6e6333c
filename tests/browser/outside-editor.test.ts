// Under `npm start`, the page's editor and any other share the files in exercises/.
import { readdirSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { remove } from '../support/workshop.ts';
import { useSite } from './support/site.ts';
import {
  bringBack,
  button,
  click,
  code,
  editor,
  notices,
  paste,
  warnsOnClosing,
} from './support/workbench.ts';

const site = useSite();
const { workshop } = site;
const BACKUPS = '.backups/v1/snake/07-wraparound';
const onDisk = () => expect.poll(() => workshop.read('step7'));
const backups = () =>
  readdirSync(workshop.pathOf(BACKUPS)).map((name) => workshop.read(`${BACKUPS}/${name}`));

beforeEach(() => {
  for (const folder of ['.backups', '.cache/clashes-v1']) remove(workshop.pathOf(folder));
  workshop.write('step7', '// at first');
});

test('a save from outside appears, and every key typed in the page reaches the file', async () => {
  const page = await site.open('?step=7');
  workshop.write('step7', Buffer.from('\uFEFF// café\r\n// ', 'utf16le'));
  await code(page).toContain('// café');
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.type('the quick brown fox jumps over the lazy dog');
  await onDisk().toBe('// café\n// the quick brown fox jumps over the lazy dog');
  await notices(page).toBe('');
});

test('when another editor saves over what was typed, both are kept and the student chooses', async () => {
  const page = await site.open('?step=7');
  await paste(page, '// typed here');
  await onDisk().toBe('// typed here');
  workshop.write('step7', '// saved outside');
  await code(page).toBe('// saved outside');
  await click(page, 'Compare');
  expect(await page.locator('.diff').innerText()).toMatch(
    /- \/\/ saved outside\s+\+ \/\/ typed here/,
  );
  await click(page, 'Use what I typed before');
  await onDisk().toBe('// typed here');
  expect(backups()).toEqual(['// typed here', '// saved outside']);
  await notices(page).toBe('');
});

test('the question stays in view through a reload and more typing, and is about today’s text', async () => {
  const page = await site.open('?step=7', { viewport: { width: 683, height: 650 } });
  await paste(page, '// typed here');
  await onDisk().toBe('// typed here');
  await page.reload();
  workshop.write('step7', '// saved outside');
  await notices(page).toContain('Both versions are kept');
  await page.reload();
  await paste(page, '// typed later');
  await page.locator('.saved-line').scrollIntoViewIfNeeded();
  const { y, height } = (await button(page, 'Compare').boundingBox())!;
  expect([y >= 0, y + height <= 650]).toEqual([true, true]);
  await click(page, 'Compare');
  expect(await page.locator('.diff').innerText()).toMatch(/- .. typed later\s+\+ .. typed here/);
  await click(page, 'Keep the file as it is');
  await notices(page).toBe('');
  await onDisk().toBe('// typed later');
});

test('the page follows npm run reset with no question', async () => {
  const page = await site.open('?step=7');
  await paste(page, '// typed here');
  await onDisk().toBe('// typed here');
  await workshop.run(['reset', 'step7']);
  await code(page).toContain('todo();');
  await bringBack(page);
  await onDisk().toBe('// typed here');
  await notices(page).toBe('');
});

test('what is typed while the server is stopped outlasts the tab, and overwrites nothing', async () => {
  const page = await site.open('?step=7');
  await site.restart(async () => {
    await notices(page).toContain('The workshop has stopped');
    await paste(page, '// typed here');
    expect(await warnsOnClosing(page)).toBe(true);
    await page.close();
    workshop.write('step7', '// saved outside');
  });
  const again = await site.openBeside(page, '?step=7');
  await notices(again).toContain('Both versions are kept');
  await onDisk().toBe('// typed here');
  expect(backups()).toEqual(['// saved outside']);
  await click(again, 'Use the other version');
  await onDisk().toBe('// saved outside');
});

test('an open page carries on when the server is back', async () => {
  const page = await site.open('?step=7');
  await site.restart(() => paste(page, '// typed here'));
  await onDisk().toBe('// typed here');
  await notices(page).toBe('');
});

test('two tabs follow each other with no conflict', async () => {
  const first = await site.open('?step=7');
  const second = await site.openBeside(first, '?step=7');
  await paste(first, '// from the first');
  await code(second).toBe('// from the first');
  await paste(second, '// from the second');
  await code(first).toBe('// from the second');
  await notices(first).toBe('');
});
