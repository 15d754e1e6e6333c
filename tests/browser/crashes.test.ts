// A browser that is killed, and a tab that a student's code brings down.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type BrowserContext } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { countOfSteps, solutionText } from '../support/workshop.ts';
import { chromiumOptions } from './support/browsers.ts';
import { useSite } from './support/site.ts';
import { saved, withScript } from './support/storage.ts';
import { click, code, editor, paste, verdict } from './support/workbench.ts';

const site = useSite('file');
const SLOW = pastEdge(`/(a+)+$/.test('a'.repeat(60) + '!');`);
const isRunning = () => Object.keys(localStorage).some((key) => key.endsWith(':step7'));

/** Starts a browser whose profile is on disk, as a student's is. */
async function startBrowser(address: string) {
  const profile = path.join(site.workshop.scratch, 'profile');
  const context = await chromium.launchPersistentContext(profile, chromiumOptions());
  onTestFinished(() => context.close());
  const page = await context.newPage();
  await page.goto(site.url(address));
  return page;
}

/** Gives a function that ends all of that browser's processes at once, with no chance to write. */
async function killerOf(context: BrowserContext) {
  const devTools = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  return async () => {
    const closed = context.waitForEvent('close');
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It has ended already.
      }
    }
    await closed;
  };
}

test('a browser that is killed during typing loses at most a second, and solved steps stay solved', async () => {
  const page = await startBrowser('?step=1');
  await paste(page, solutionText('step1'));
  await verdict(page).toContain('Passed!');
  await page.goto(site.url('?step=7'));
  await paste(page, `${pastEdge(WRAPS)}\n// `);
  await verdict(page).toContain('Passed!');

  const kill = await killerOf(page.context());
  const typedAt: number[] = [];
  for (const key of 'thequickbrownfoxjumpsoverthelazydog') {
    await sleep(80);
    await page.keyboard.press(key);
    typedAt.push(Date.now());
  }
  const older = typedAt.filter((it) => it < Date.now() - 1000).length;
  await kill();

  const again = await startBrowser('?step=7');
  await code(again).toContain(`// ${'thequickbrownfoxjumpsoverthelazydog'.slice(0, older)}`);
  await verdict(again).toContain('Passed!');
  await again.getByText(`2 of ${countOfSteps('snake')} done`).waitFor({ state: 'attached' });
});

test('a file that was running when the tab died waits to be asked, even once it is edited', async () => {
  const page = await site.open('?step=7');
  const session = await page.context().newCDPSession(page);
  await verdict(page).toContain('Not started');
  await paste(page, SLOW);
  await saved(page);
  await page.waitForFunction(isRunning);
  const crashed = page.waitForEvent('crash');
  void session.send('Page.crash').catch(() => {});
  await crashed;

  const again = await site.openBeside(page, '?step=7');
  await verdict(again).toMatch(/has not been run again.*ran out of memory/);
  await editor(again).press('ControlOrMeta+End');
  await again.keyboard.press('Enter');
  await saved(again);
  await again.reload();
  await verdict(again).toContain('has not been run again');
  await click(again, 'Run it anyway');
  await verdict(again).toContain('ran for seconds');
});

test.each([
  ['with locks', () => {}],
  [
    'without locks, as over plain HTTP',
    () => void Reflect.deleteProperty(Navigator.prototype, 'locks'),
  ],
])('%s, a second tab takes no run of the first for a crash', async (_name, script) => {
  const first = await site.open('?step=7', {}, withScript(script));
  const second = await site.openBeside(first, '?step=7');
  await second.evaluate(() => {
    const note = () => {
      if (document.querySelector('#app').textContent.includes('closed suddenly'))
        document.title = 'blamed';
    };
    new MutationObserver(note).observe(document.body, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  await paste(first, SLOW);
  for (const tab of [first, second]) await verdict(tab).toContain('ran for seconds');
  expect(await second.title()).not.toBe('blamed');
});
