// Where the page cannot work, it says what is blocked and what to do.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { makeWorkshop } from '../support/workshop.ts';
import { launchChromium } from './support/browsers.ts';

const workshop = makeWorkshop();
const pages: Record<string, string> = {};
const BY_ITSELF = 'To open the page by itself';
const ALL = 'allow-scripts allow-same-origin allow-forms allow-downloads';
let browser;
let port: number;
let policy: string | undefined;

const server = createServer((request, response) => {
  response.setHeader('Content-Type', 'text/html');
  if (policy) response.setHeader('Content-Security-Policy', policy);
  response.end(pages[request.url!.split('?')[0]] ?? '');
});

beforeAll(async () => {
  workshop.write('step7', pastEdge(WRAPS));
  for (const [name, words, file] of [
    ['/workshop', ['workshop'], 'workshop'],
    ['/mine', ['mine'], 'index'],
    ['/game', [], 'index'],
  ] as const) {
    expect(await workshop.run(['build', ...words])).toMatchObject({ code: 0 });
    pages[name] = workshop.read(`dist/${file}.html`);
  }
  await once(server.listen(0, '127.0.0.1'), 'listening');
  ({ port } = server.address() as AddressInfo);
  browser = await launchChromium();
});
afterEach(async () => {
  policy = undefined;
  await Promise.all(browser.contexts().map((context) => context.close()));
});
afterAll(async () => {
  await browser?.close();
  server.close();
  await workshop.remove();
});

async function open(address: string, options = {}, script?: () => void) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, ...options });
  if (script) await page.addInitScript(script);
  await page.goto(`http://127.0.0.1:${port}${address}`);
  return page;
}

/** A course site that shows the page in a frame with these attributes. */
async function openFramed(attributes: string) {
  pages['/site'] = `<iframe ${attributes} width="1300" height="720"></iframe>`;
  const page = await open('/site');
  return { page, frame: page.frameLocator('iframe') };
}

/** The same server under another name is another site, whose frames a page may not read. */
const elsewhere = (address: string) => `src="http://localhost:${port}${address}"`;
const asSrcdoc = (html: string) =>
  `srcdoc="${html.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
const wordsIn = (place) => expect.poll(() => place.locator('body').innerText());

async function expectStopped(place, ...words: string[]) {
  for (const it of ['cannot start here', ...words]) await wordsIn(place).toContain(it);
  expect(await place.locator('.frame').isVisible()).toBe(false);
}

async function handIn(frame) {
  await frame.getByRole('button', { name: 'Save or hand in' }).click();
  await frame.getByLabel('Your name').fill('Ada');
  await frame.getByRole('button', { name: 'Download my work' }).click();
}

test.each(['/workshop', '/game'])('%s, with scripts switched off or blocked', async (address) => {
  const words = ['JavaScript is switched off', BY_ITSELF];
  await expectStopped(await open(address, { javaScriptEnabled: false }), ...words);
  await expectStopped((await openFramed(`src="${address}" sandbox`)).frame, ...words);
  policy = "script-src 'self'";
  await expectStopped(await open(address), ...words);
});

test.each(['/workshop', '/game'])('%s, in a browser that is too old', async (address) => {
  const asOld = () => void (CSS.supports = () => false);
  await expectStopped(await open(address, {}, asOld), 'too old', 'Firefox 115');
  // A still older one cannot even read the page's script.
  pages['/unreadable'] = pages[address].replace(/^<script>/m, '<script>#');
  await expectStopped(await open('/unreadable', {}, asOld), 'too old');
});

test.each([1_200_000, 1_800_000, 3_000_000])(
  'a file that was cut short after %i letters',
  async (length) => {
    pages['/cut'] = pages['/workshop'].slice(0, length);
    await expectStopped(await open('/cut'), 'only part of it arrived');
  },
);

test.each([
  ['Workers', "worker-src 'none'"],
  ['eval', "script-src 'unsafe-inline' blob:"],
])(
  'a site that blocks %s stops what runs a student’s code, but not the finished game',
  async (what, rule) => {
    policy = rule;
    for (const address of ['/workshop?step=7', '/mine'])
      await expectStopped(await open(address), `blocks ${what}`, BY_ITSELF);
    const game = await open('/game');
    await game.locator('[data-board]').waitFor();
    await wordsIn(game).not.toContain('blocks');
  },
);

test.each(['forms', 'downloads'])('a frame that blocks %s', async (what) => {
  const { frame } = await openFramed(
    `src="/workshop" sandbox="${ALL.replace(`allow-${what}`, '')}"`,
  );
  await expectStopped(frame, `blocks ${what}`, BY_ITSELF);
});

test('a frame that may block downloads is warned of, and no download is claimed', async () => {
  const sandbox = ALL.replace('allow-downloads', '');
  const { frame } = await openFramed(`${elsewhere('/workshop?step=7')} sandbox="${sandbox}"`);
  await wordsIn(frame).toMatch(/may block downloads[^]*by itself/);
  await frame.locator('#obstacle').getByRole('button', { name: 'OK' }).click();
  await wordsIn(frame).not.toContain('may block downloads');
  await handIn(frame);
  await wordsIn(frame).toContain('check that you have Ada.zip');
  await wordsIn(frame).not.toMatch(/is in your downloads|Last downloaded/);
});

test('a game says when its download is blocked', async () => {
  const { page, frame } = await openFramed('src="/game" sandbox="allow-scripts allow-same-origin"');
  await frame.locator('[data-board]').click();
  await page.keyboard.press('ArrowUp');
  await frame.getByRole('button', { name: 'Single step' }).click();
  await frame.getByRole('button', { name: /^(Save|Download).* (game|replay)$/ }).click();
  await wordsIn(frame).toContain('was not downloaded');
});

test.each([
  ['on the same site, that allows all', () => `src="/workshop?step=7" sandbox="${ALL}"`],
  ['on another site, with no sandbox', () => elsewhere('/workshop?step=7')],
])('in a frame %s, nothing is said and work is handed in', async (_, attributes) => {
  const { page, frame } = await openFramed(attributes());
  await frame.locator('[data-board]').waitFor();
  expect(await frame.locator('#obstacle').isVisible()).toBe(false);
  await Promise.all([page.waitForEvent('download'), handIn(frame)]);
  await wordsIn(frame).toContain('Ada.zip is in your downloads');
});

test('by srcdoc, the page says that it has no address, and its links still work', async () => {
  const { frame } = await openFramed(asSrcdoc(pages['/workshop']));
  await wordsIn(frame).toMatch(/has no address[^]*works as a file/);
  await wordsIn(frame).not.toContain('this link');
  await frame.getByRole('button', { name: 'More tools' }).click();
  await frame.getByRole('link', { name: 'Simon' }).click();
  await frame.getByRole('button', { name: 'green' }).waitFor();
});
