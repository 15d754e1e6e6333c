// What the releases left in a browser's localStorage or on disk must open whole. These tests put it there, and
// from then on use only what a student sees, so they hold wherever the page keeps its work.
import { createHash } from 'node:crypto';
import path from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { releasedFiles } from '../released/support.ts';
import { remove } from '../support/workshop.ts';
import { useSite } from './support/site.ts';
import { fillingStorage, saved } from './support/storage.ts';
import { bringBack, button, click, code, paste, verdict } from './support/workbench.ts';

const released = releasedFiles('version-2');
const storageIn = (name: string): [string, string][] =>
  Object.entries(JSON.parse(String(released.get(`browser/${name}.json`))));

/** Fills the storage before the first page reads it, and never again. */
const holding = (entries: [string, string][]) => (context: BrowserContext) =>
  fillingStorage(
    context,
    (storage, stored) => {
      if (storage.getItem('test:filled')) return;
      for (const [key, value] of stored) storage.setItem(key, value);
      storage.setItem('test:filled', 'yes');
    },
    entries,
  );

describe('in the one file', () => {
  const site = useSite('file');
  site.workshop.write('./workshop.json', released.get('workshop.json')!);
  const stored = storageIn('one-file');
  // The editor draws only the lines that are near the view, so the window is tall.
  const options = { colorScheme: 'light', viewport: { width: 1600, height: 2000 } } as const;
  const open = (address: string) => site.open(address, options, holding(stored));
  const storedText = (file: string) => stored.find(([key]) => key.endsWith(`:${file}`))![1];

  test('steps, a hunt, a repair and an own feature have their text and their verdicts', async () => {
    const page = await open('?step=1');
    for (const [step, file, words] of [
      ['1', 'snake/01-head-color.ts', ' 0 failed'],
      ['7', 'snake/07-wraparound.ts', ' 0 failed'],
      ['hunt7', 'hunts/07-wraparound.test.ts', 'caught 2 of 4'],
      ['hunt7-bug2', 'hunts/07-wraparound.bug2.ts', ' 0 failed'],
      ['treasure', 'own/treasure.ts', '1 passed, 0 failed'],
    ]) {
      await page.goto(site.url(`?step=${step}`));
      await code(page).toBe(storedText(`exercises/${file}`));
      await verdict(page).toContain(words);
    }
    await page.getByRole('link', { name: 'Tests', exact: true }).click();
    await code(page).toBe(storedText('exercises/own/treasure.test.ts'));
  });

  test('hints go on from where they were, and a backup is restored', async () => {
    const page = await open('?step=3');
    await button(page, 'Hint (1 left)').waitFor();
    await page.goto(site.url('?step=7'));
    await bringBack(page);
    await code(page).toBe('// my first try\n');
  });

  test('what is typed later into an old copy of the page comes over too, and replaces nothing', async () => {
    const page = await open('?step=7');
    const [key] = stored.find(([name]) => name.endsWith(':exercises/snake/07-wraparound.ts'))!;
    async function typeInOldCopy(text: string) {
      await saved(page);
      await page.evaluate((entry) => localStorage.setItem(...entry), [key, text] as const);
      await page.reload();
    }
    await typeInOldCopy('// in the old copy');
    await code(page).toBe('// in the old copy');
    await paste(page, '// in the new page');
    await typeInOldCopy('// in the old copy again');
    await code(page).toBe('// in the new page');
    await click(page, 'Use the other version');
    await code(page).toBe('// in the old copy again');
  });

  test('the look, the last download and the name are remembered', async () => {
    const page = await open('?step=7');
    await expect.poll(() => page.getAttribute('html', 'data-theme')).toBe('dark');
    expect(await page.getAttribute('html', 'data-view')).toBe('projector');
    const splitter = page.getByRole('separator', { name: 'Size of the lesson' });
    expect(await splitter.getAttribute('aria-valuenow')).toBe('30');
    await page.getByText(/Last downloaded \d+ Dec\w* 2026/).waitFor({ state: 'attached' });
    await page.getByRole('button', { name: /hand in$/i }).click();
    expect(await page.getByLabel('Your name').inputValue()).toBe('Ada');
  });

  test('a high score is in its table', async () => {
    const page = await open('?preset=initial-mode&high-scores');
    await click(page, 'High scores');
    await page.getByRole('listitem').filter({ hasText: 'Ada L' }).waitFor();
  });
});

describe('under npm start', () => {
  const site = useSite();
  const { workshop } = site;

  test('a backup and a count of hints from the first release are in the page', async () => {
    for (const [file, bytes] of releasedFiles('version-1'))
      if (/^\.(backups|cache)\/|^exercises\/snake\/07/.test(file)) workshop.write(file, bytes);
    const page = await site.open('?step=3');
    await button(page, 'Hint (2 left)').waitFor();
    await page.goto(site.url('?step=7'));
    await verdict(page).toContain('Passed!');
    await bringBack(page);
    await expect.poll(() => workshop.read('step7')).toContain('// my first try');
    await saved(page);
  });

  test('a reset and an edit that never reached the server are written to the disk', async () => {
    // The release named these keys after the project's folder and a digest of its path.
    const digest = createHash('sha256').update(workshop.root).digest('hex').slice(0, 6);
    const course = encodeURIComponent(`${path.basename(workshop.root)}-${digest}`);
    const stored = storageIn('npm-start').map(([key, value]): [string, string] => [
      key.replace(/(:unsent:v1:)[^:]+/, `$1${course}`),
      value,
    ]);
    remove(workshop.pathOf('.backups'));
    workshop.write('step7', '// at first\n');
    const page = await site.open('?step=7', {}, holding(stored));
    await code(page).toBe('// typed while the server was stopped\n');
    await expect.poll(() => workshop.read('step7')).toBe('// typed while the server was stopped\n');
    expect(workshop.read('.backups/v1/snake/07-wraparound/001.ts')).toBe('// at first\n');
  });
});
