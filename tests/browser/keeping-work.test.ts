import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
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

test('with two tabs on one file, the cursor stays, and Ctrl+Z undoes only this tab’s typing', async () => {
  const first = await site.open('?step=7');
  await paste(first, '// one two');
  await saved(first);
  const second = await site.openBeside(first, '?step=7');
  await editor(second).press('ControlOrMeta+Home');
  await second.keyboard.insertText('/* 2 */');
  await code(first).toBe('/* 2 */// one two');
  await editor(first).focus();
  await first.keyboard.insertText(' three');
  await code(second).toBe('/* 2 */// one two three');
  await editor(second).press('ControlOrMeta+z');
  await code(first).toBe('// one two three');
});

test('a solution that many fresh starts have buried is one click away, and so is any version', async () => {
  const page = await site.open('?step=7');
  await paste(page, pastEdge(WRAPS));
  await verdict(page).toContain('Passed!');
  for (const text of ['// second try', '// third try']) {
    await startAgain(page);
    await paste(page, text);
  }
  await click(page, 'History');
  await expect
    .poll(() => page.locator('.versions label').allInnerTexts())
    .toEqual([
      expect.stringMatching(/^Version 2 had not passed\s+\d+ \w+ 20.* before you started again/),
      expect.stringMatching(/^Version 1 passed\s+.* when it passed/),
    ]);
  expect(await page.locator('.diff').innerText()).toMatch(/- .. third try\s+\+ .. second try/);
  await click(page, 'Back to when it passed');
  await verdict(page).toContain('Passed!');
  await click(page, 'History');
  await page.getByRole('radio', { name: /^Version 2/ }).check();
  await click(page, 'Bring this version back');
  await code(page).toBe('// second try');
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
    const add = Reflect.get(IDBObjectStore.prototype, 'add');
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

test('closing warns of work that is in no download, unless this computer is said to keep it', async () => {
  const page = await site.open('?step=7');
  expect(await warnsOnClosing(page)).toBe(false);
  await paste(page, '// mine');
  await savedLine(page).toBe('Saved in this browser. Not downloaded yet.');
  expect(await warnsOnClosing(page)).toBe(true);
  await handIn(page, 'Ada');
  expect(await warnsOnClosing(page)).toBe(false);
  await paste(page, '// mine, and more');
  await savedLine(page).toMatch(/^Saved .* Last downloaded .*, and changed since/);
  expect(await warnsOnClosing(page)).toBe(true);
  await click(page, 'Save or hand in');
  await page.getByLabel('This computer keeps my work').check();
  await page.reload();
  await code(page).toBe('// mine, and more');
  expect(await warnsOnClosing(page)).toBe(false);
});

test('only saving work is called saving, and Ctrl+S is ours outside the editor too', async () => {
  const page = await site.open('?step=7');
  for (const address of ['?preset=simon', '?preset=arcade', '?step=7']) {
    await page.goto(site.url(address));
    await page.locator('[data-board]').first().waitFor();
    expect(await page.getByRole('button', { name: /sav(e|ing)/i }).allInnerTexts()).toEqual([
      'Save or hand in',
    ]);
  }
  await page.locator('[data-board]').first().click();
  await page.evaluate(() =>
    addEventListener('keydown', (event) => Object.assign(window, { lastKey: event }), true),
  );
  await page.keyboard.press('ControlOrMeta+s');
  await report(page).toContain('Saved in this browser');
  expect(await page.evaluate('lastKey.defaultPrevented')).toBe(true);
});

test('lasting storage is asked for, and if the site’s data is cleared the code is stored again', async () => {
  const noting = withScript(() => {
    if (location.href === 'about:blank') return;
    navigator.storage.persist = async () => !Object.assign(window, { hasAsked: true });
  });
  const page = await site.open('?step=7', {}, noting);
  expect(await page.evaluate('window.hasAsked')).toBe(undefined);
  await paste(page, '// mine');
  await saved(page);
  expect(await page.evaluate('window.hasAsked')).toBe(true);

  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Storage.clearDataForOrigin', { origin: 'file://', storageTypes: 'all' });
  expect(await page.evaluate(() => localStorage['snake-workshop:v1:tools'])).toBe(undefined);
  await saved(page);
  await code(page).toBe('// mine');
  await code(await site.openBeside(page, '?step=7')).toBe('// mine');
});

test('on a shared computer, cleared work is gone from every tab, and the page is as new', async () => {
  const page = await site.open('', { isBeginner: true });
  const firstScreen = await page.getByRole('heading', { level: 1 }).allInnerTexts();
  await click(page, 'I have programmed before');
  await page.goto(site.url('?step=7'));
  await paste(page, '// private');
  await startAgain(page);
  await saved(page);
  const second = await site.openBeside(page, '?step=7');
  await paste(second, '// private too');
  await code(page).toBe('// private too');
  await handIn(page, 'Private Name');
  await click(page, 'Save or hand in');
  await click(page, 'Clear my work…');
  await Promise.all([
    ...[page, second].map((it) => it.waitForEvent('load')),
    click(page, 'Yes, clear my work'),
  ]);
  await button(page, 'I have programmed before').waitFor();
  expect(await page.getByRole('heading', { level: 1 }).allInnerTexts()).toEqual(firstScreen);
  await editor(second).press('ControlOrMeta+z');
  await page.goBack();
  for (const tab of [page, second]) await code(tab).not.toContain('private');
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
