import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readText } from '../../src/node/project.ts';
import { blockIn, noticesIn } from '../support/page.ts';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { launchFirefox } from './support/browsers.ts';
import { useSite } from './support/site.ts';

const site = useSite();
const { workshop } = site;
const fromDisk = pathToFileURL(workshop.pathOf('dist/index.html')).href;

const flagsOn = (page) => page.locator('.flags label:has(:checked)').allTextContents();

test('the built file opens from disk and from a sub-path, with both games and the flags', async () => {
  expect((await workshop.run(['build'])).code).toBe(0);
  const page = await site.open(fromDisk);
  expect(await page.getByLabel('Preset').inputValue()).toBe('arcade');
  await page.getByRole('checkbox', { name: 'wraparound' }).uncheck();
  await page.getByRole('checkbox', { name: 'portals' }).uncheck();
  await page.getByRole('checkbox', { name: 'lives' }).uncheck();
  await page.keyboard.press('ArrowUp');
  await page.getByText('Game over').first().waitFor();
  await page.getByRole('link', { name: 'Simon' }).click();
  await page.getByRole('button', { name: 'green' }).waitFor();

  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader('Content-Type', 'text/html').end(workshop.read('dist/index.html'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await site.open(`http://127.0.0.1:${server.address().port}/class/2/?preset=duel`);
    expect(asked).toEqual(['/class/2/?preset=duel']);
  } finally {
    server.close();
  }
});

test('built with mine, it plays the student’s own passing steps', async () => {
  workshop.write('step7', pastEdge(`console.log('</script><!-- my own code');\n${WRAPS}`));
  workshop.write('step8', 'export function (');
  const { out } = await workshop.run(['build'], { npm_config_mine: 'true' });
  expect(out).toContain('step8 is left out');
  const page = await site.open(`${fromDisk}?width=8`);
  expect(await flagsOn(page)).toEqual(['wraparound yours']);
  const logged = page.waitForEvent('console');
  await page.keyboard.press('ArrowRight');
  expect((await logged).text()).toBe('</script><!-- my own code');
});

test("the finished game says that it lacks a student's code, for a URL and for a saved game", async () => {
  expect((await workshop.run(['build'])).code).toBe(0);
  const page = await site.open(`${fromDisk}?preset=mine`);
  expect(await page.getByRole('alert').textContent()).toContain('holds none of your code');
  const buffer = Buffer.from('{"version":1,"mine":["wraparound"],"ticks":3}');
  await page
    .getByLabel('Open replay')
    .setInputFiles({ name: 'a.json', mimeType: 'text/json', buffer });
  await page.getByText('own code for wraparound, which this page lacks').waitFor();
});

test('in Firefox, the built Snake and Simon each play to an end', async () => {
  expect((await workshop.run(['build'])).code).toBe(0);
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    await page.goto(`${fromDisk}?preset=duel&screens&smooth-graphics`);
    await page.getByText('Press an arrow key to start').waitFor();
    await page.keyboard.press('ArrowUp');
    await page.getByText('Player 2 wins!').waitFor();
    await page.getByRole('link', { name: 'Simon' }).click();
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByText('Your turn.').waitFor();
    await page.getByText(/Too slow.*Game over/).waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  } finally {
    await browser.close();
  }
});

test('each kind of page has the licence notices of all that it holds, and of no more', async () => {
  const built = async (file, ...words) => {
    expect((await workshop.run(['build', ...words])).code).toBe(0);
    return workshop.read(`dist/${file}.html`);
  };
  const named = (notices) => notices.match(/^\S+(?= \d+\.\d+\.\d+\S*$)/gm);
  const game = noticesIn(await built('index'));
  const mine = noticesIn(await built('index', 'mine'));
  const page = await built('workshop', 'workshop');

  expect(game).toContain(readText('LICENSE').trim());
  expect(game).toContain(readText('node_modules/preact/LICENSE').trim());
  expect(named(game)).not.toContain('ses');
  expect(named(mine)).toEqual(expect.arrayContaining([...named(game), 'ses', 'fflate']));
  // This is what "Download my game" is made from.
  expect(blockIn(page, 'game').notices.trim()).toBe(mine.trim());
  expect(named(noticesIn(page))).toEqual(
    expect.arrayContaining([...named(mine), '@codemirror/view', '@babel/parser', 'typescript']),
  );
  expect(noticesIn(page)).toMatch(/Copyright \(c\) Microsoft[^]*Apache License/);
});
