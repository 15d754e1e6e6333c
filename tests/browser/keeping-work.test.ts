import { pathToFileURL } from 'node:url';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unpacked } from '../support/page.ts';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { countOfSteps } from '../support/workshop.ts';
import { useSite } from './support/site.ts';
import { saved, savedLine, storedIn, withScript } from './support/storage.ts';
import {
  bringBack,
  button,
  click,
  code,
  downloadBy,
  editor,
  game,
  goToStep,
  handIn,
  notices,
  openWork,
  paste,
  report,
  startAgain,
  verdict,
  warnsOnClosing,
} from './support/workbench.ts';

const site = useSite('file');
const { workshop } = site;
const FILE = 'exercises/snake/07-wraparound.ts';
const step7In = ({ bytes }) => Buffer.from(unzipSync(bytes)[FILE]).toString();

test('an edit is stored at once, and survives a reload and Back', async () => {
  const page = await site.open('?step=7');
  await paste(page, '// mine');
  await page.reload();
  await goToStep(page, /Colour the head/);
  await page.goBack();
  await code(page).toBe('// mine');
  await saved(page);
  expect(await storedIn(page, 'files')).toEqual({ [FILE]: '// mine' });
});

test('two tabs follow each other, and neither undoes the other', async () => {
  const first = await site.open('?step=7');
  const second = await site.openBeside(first, '?step=1');
  await paste(first, pastEdge(WRAPS));
  await paste(second, '// from the second');
  await second.getByText(`1 of ${countOfSteps('snake')} done`).waitFor();
  await goToStep(first, /Colour the head/);
  await code(first).toBe('// from the second');
  await paste(first, '// from the first');
  await code(second).toBe('// from the first');
});

test('a tab that missed the news keeps both versions, and asks', async () => {
  const deaf = withScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
    addEventListener('visibilitychange', (event) => event.stopImmediatePropagation(), true);
  });
  const first = await site.open('?step=7', {}, deaf);
  const second = await site.openBeside(first, '?step=7');
  await paste(first, '// from the first');
  await saved(first);
  await paste(second, '// from the second');
  await notices(second).toContain('Both versions are kept');
  await click(second, 'Use the other version');
  await code(second).toBe('// from the first');
  await bringBack(second);
  await code(second).toBe('// from the second');
});

test('with storage blocked it works, says so, and warns until the work is downloaded', async () => {
  const blocked = withScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  const page = await site.open('?step=7', {}, blocked);
  await notices(page).toContain('storage is blocked');
  expect(await warnsOnClosing(page)).toBe(false);
  await paste(page, pastEdge(WRAPS));
  await verdict(page).toContain('Passed!');
  expect(await warnsOnClosing(page)).toBe(true);
  expect(step7In(await handIn(page, 'A Student'))).toBe(pastEdge(WRAPS));
  expect(await warnsOnClosing(page)).toBe(false);
});

test('with storage full, a reset never outruns its backup, and all is stored once there is room', async () => {
  const page = await site.open('?step=7');
  await paste(page, '// mine');
  await saved(page);
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    // Only history is added. A file is put, so the reset itself would find room.
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
    Object.assign(window, { makeRoom: () => (IDBObjectStore.prototype.add = add) });
  });
  await startAgain(page);
  await notices(page).toContain('storage is full');
  await savedLine(page).toContain('Not being saved');
  expect(await warnsOnClosing(page)).toBe(true);
  expect(await storedIn(page, 'files')).toEqual({ [FILE]: '// mine' });

  await page.evaluate('void makeRoom()');
  await paste(page, '');
  await editor(page).pressSequentially('// later');
  await notices(page).toBe('');
  await page.reload();
  await bringBack(page);
  await code(page).toBe('// mine');
});

test('a file that was running when the tab died is not run again unasked', async () => {
  const page = await site.open('?step=7');
  await paste(page, pastEdge(`/(a+)+$/.test('a'.repeat(60) + '!');`));
  await saved(page);
  const isRunning = () => Object.keys(localStorage).some((key) => key.endsWith(':step7'));
  await page.waitForFunction(isRunning);
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  void session.send('Page.crash').catch(() => {});
  await crashed;

  const again = await site.openBeside(page, '?step=7');
  await verdict(again).toContain('has not been run again');
  await code(again).toContain('(a+)+');
  await click(again, 'Run it anyway');
  await verdict(again).toContain('ran for seconds');
});

test('a newer file of a course finds the work, and another course does not', async () => {
  const build = async (name, settings) => {
    workshop.write('workshop.json', JSON.stringify(settings));
    await workshop.run(['build', 'workshop']);
    workshop.write(name, workshop.bytesOf('dist/workshop.html'));
    return `${pathToFileURL(workshop.pathOf(name)).href}?step=7`;
  };
  const original = workshop.bytesOf('dist/workshop.html');
  const first = await build('week-1.html', { course: 'CS: 101', steps: [7] });
  const second = await build('week-2.html', { course: 'CS: 101', steps: [7, 8] });
  workshop.write('dist/workshop.html', original);

  const page = await site.open(first);
  await paste(page, pastEdge(WRAPS));
  await page.getByText('1 of 1 done').waitFor();
  await page.goto(second);
  await page.getByText('1 of 2 done').waitFor();
  await page.goto(site.url('?step=7'));
  await verdict(page).toContain('Not started');
  await click(page, 'Save or hand in');
  await page.getByText('Is your work missing?').click();
  expect(step7In(await downloadBy(page, 'CS: 101'))).toBe(pastEdge(WRAPS));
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

test('on a shared computer, the work is downloaded and then cleared', async () => {
  const page = await site.open('?step=7');
  await paste(page, '// private');
  await startAgain(page);
  await paste(page, '// private too');
  await page.getByText('Saved in this browser. Not downloaded yet.').waitFor();
  await handIn(page, 'Private Name');
  await page.reload();
  await page.getByText(/Last downloaded \d+ \w+ 20\d\d/).waitFor();
  await click(page, 'Save or hand in');
  await click(page, 'Clear my work…');
  await Promise.all([page.waitForEvent('load'), click(page, 'Yes, clear my work')]);
  await editor(page).waitFor();
  expect([await storedIn(page, 'files'), await storedIn(page, 'history')]).toEqual([{}, {}]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/private/i);
});

test('the student’s own game is downloaded, and plays their code', async () => {
  const page = await site.open('?step=0');
  await paste(page, `export function greeting() { return '</script>My own'; }`);
  await game(page).toContain('</script>My own');
  await click(page, 'Save or hand in');
  const { name, bytes } = await downloadBy(page, 'Download my game');
  workshop.write(name, bytes);
  await game(await site.open(pathToFileURL(workshop.pathOf(name)).href)).toContain(
    '</script>My own',
  );
});

test('a handout’s page has no diff, third hint, readable solution or command', async () => {
  expect(await workshop.run(['handout', '../handout'])).toMatchObject({ code: 0 });
  const html = unpacked(workshop.read('../handout/workshop.html'));
  expect(html).not.toMatch(/\/\/ >>> \w|## Hint 3/);
  const page = await site.open(
    `${pathToFileURL(workshop.pathOf('../handout/workshop.html')).href}?step=7`,
  );
  await button(page, 'Hint (2 left)').waitFor();
  expect(await page.locator('body').innerText()).not.toMatch(/Diff with|npm|localhost/);
  await paste(page, pastEdge(WRAPS));
  await verdict(page).toContain('Passed!');
});
