// "Open my work": zips, folders, loose files and drops, and whose work they are.
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { GEM } from '../support/extras.ts';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { useSite } from './support/site.ts';
import { saved, storedIn } from './support/storage.ts';
import {
  bringBack,
  click,
  code,
  editor,
  handIn,
  openWork,
  paste,
  report,
  verdict,
} from './support/workbench.ts';

const site = useSite('file');
const { workshop } = site;
const FILE = 'exercises/snake/07-wraparound.ts';
const STEP_1 = 'exercises/snake/01-head-color.ts';

function handinOf(name: string, files: Record<string, string>) {
  const manifest = JSON.stringify({ version: 1, name, madeAt: '2026-01-31T09:00:00Z' });
  const entries = Object.entries({ 'handin.json': manifest, ...files });
  return zipSync(Object.fromEntries(entries.map(([file, text]) => [file, strToU8(text)])));
}

const looseFile = (name: string, text: string) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

test('a hand-in from Node opens, and what it replaces is backed up', async () => {
  workshop.write('step7', `\uFEFF${pastEdge(WRAPS).replaceAll('\n', '\r\n')}`);
  await workshop.run(['handin', 'From Node']);
  const page = await site.open('?step=7');
  await paste(page, '// mine');
  await openWork(page, workshop.bytesOf('From Node.zip'));
  await report(page).toContain('What was in step7 is backed up');
  await verdict(page).toContain('Passed!');
  await bringBack(page);
  await code(page).toBe('// mine');
});

const good = zipSync(
  { 'exercises/snake/01-head-color.ts': strToU8('// theirs'), [FILE]: strToU8('// theirs') },
  { level: 0 },
);
const flipped = Buffer.from(good);
flipped[flipped.lastIndexOf('theirs')] ^= 1;

test.each([
  ['is cut short', good.slice(0, 150), /damaged|not a zip/],
  ['has a changed byte in its last file', flipped, /damaged/],
  ['is no zip', strToU8('Hello'), /not a zip/],
  ['holds no exercises', zipSync({ 'essay.txt': strToU8('Hello') }), /not a hand-in/],
  ['unpacks to a huge file', zipSync({ [FILE]: new Uint8Array(2 ** 24) }), /limit of 200 KB/],
  ['is huge', new Uint8Array(21 * 2 ** 20), /limit of 20 MB/],
])('a zip that %s is refused, and changes nothing', async (_name, bytes, words) => {
  const page = await site.open('?step=7');
  await paste(page, '// mine');
  await saved(page);
  const before = await storedIn(page, 'files');
  await openWork(page, bytes);
  await report(page).toMatch(words);
  expect(await storedIn(page, 'files')).toEqual(before);
});

test('a finished step is still in History after two old hand-ins are opened', async () => {
  const page = await site.open('?step=7');
  await paste(page, pastEdge(WRAPS));
  await verdict(page).toContain('Passed!');
  for (const text of ['let monday;', 'let tuesday;']) {
    await openWork(page, handinOf('Ada', { [FILE]: text }));
    await code(page).toBe(text);
  }
  await click(page, 'History');
  await click(page, 'Back to when it passed');
  await code(page).toBe(pastEdge(WRAPS));
});

test('another student’s hand-in raises a question, brings its name, and can be undone', async () => {
  const page = await site.open('?step=7');
  const stored = () => expect.poll(() => storedIn(page, 'files'));
  async function name() {
    await click(page, 'Save or hand in');
    return page
      .getByLabel('Your name')
      .inputValue()
      .finally(() => click(page, 'Close'));
  }
  await paste(page, 'let ada;');
  await handIn(page, 'Ada');
  for (const [answer, files] of [
    ['Replace the work here', { [STEP_1]: 'let bo;' }],
    ['Add to the work here', { [STEP_1]: 'let bo;', [FILE]: 'let ada;' }],
  ] as const) {
    await openWork(page, handinOf('Bo', { [STEP_1]: 'let bo;' }));
    await page.getByText(/the work of Bo.* by Ada, on 1 step: step7/).waitFor();
    await click(page, answer);
    await stored().toEqual(files);
    expect(await name()).toBe('Bo');
    await click(page, 'Undo');
    await stored().toEqual({ [FILE]: 'let ada;' });
    expect(await name()).toBe('Ada');
  }
});

test('a loose file, a folder and a drop on the editor are each opened as work', async () => {
  const page = await site.open('?step=7');
  await page.getByLabel('Open my work').setInputFiles(looseFile('07-wraparound (1).ts', 'let a;'));
  await code(page).toBe('let a;');

  workshop.write(`unzipped/${FILE}`, 'let b;');
  await click(page, 'Save or hand in');
  await page.getByLabel('A folder of work').setInputFiles(workshop.pathOf('./unzipped'));
  await code(page).toBe('let b;');

  // These are the events of a real drag, so the page is given real entries to read.
  const devTools = await page.context().newCDPSession(page);
  const box = (await editor(page).boundingBox())!;
  for (const [dropped, text] of [
    [`unzipped/${FILE}`, 'let c;'],
    ['./unzipped', 'let d;'],
  ]) {
    workshop.write(`unzipped/${FILE}`, text);
    const data = { items: [], files: [workshop.pathOf(dropped)], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await devTools.send('Input.dispatchDragEvent', { type, x: box.x + 20, y: box.y + 10, data });
    await code(page).toBe(text);
  }
});

test('a friend’s feature can be emptied, removed, opened again and replaced by a newer one', async () => {
  const page = await site.open('?step=1');
  async function openFeature(name: string, text: string) {
    await page.locator('.steps summary').click();
    await page.getByRole('button', { name: /^Invent/ }).click();
    await page.getByLabel("Open a friend's feature").setInputFiles(looseFile(name, text));
  }
  await openFeature('treasure.ts', GEM);
  await verdict(page).toContain('1 passed, 0 failed');
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await expect.poll(() => storedIn(page, 'files')).toEqual({ 'exercises/own/treasure.ts': '' });
  await paste(page, `${GEM}// pasted`);
  await expect
    .poll(() => storedIn(page, 'files'))
    .toEqual({ 'exercises/own/treasure.ts': `${GEM}// pasted` });

  await click(page, 'Remove…');
  await click(page, 'Yes, remove it');
  await openFeature('treasure.ts', GEM);
  await verdict(page).toContain('1 passed, 0 failed');
  await openFeature('treasure (1).ts', `// newer\n${GEM}`);
  await click(page, 'Replace it');
  await code(page).toContain('// newer');
});
