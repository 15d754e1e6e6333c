import { expect, test } from 'vitest';
import { solutionText } from '../support/workshop.ts';
import { useSite } from './support/site.ts';
import { closeUnchanged, openSnake, PHONE, type SnakePage } from './support/snake.ts';

const site = useSite();
const SAVED = { version: 1, features: ['wraparound'], ticks: 3 };
const status = (game: SnakePage) => game.page.locator('.simon-words [role=status]').textContent();
const level = (game: SnakePage) => game.page.getByRole('combobox', { name: 'Level' });

async function choose(game: SnakePage, file: object) {
  const chooser = game.page.waitForEvent('filechooser');
  await game.click('Open replay');
  await game.pass(1000);
  const buffer = Buffer.from(JSON.stringify(file));
  await (await chooser).setFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await expect
    .poll(() => game.pass(50).then(() => game.button('Back to the game').count()))
    .toBe(1);
}

test.each(['?preset=initial-mode&wraparound', '?step=7'])(
  'at %s, a game waits behind the chooser and the playback',
  async (address) => {
    site.workshop.write('step7', solutionText('step7'));
    const game = await openSnake(site, address);
    await game.press('ArrowUp');
    await expect.poll(() => game.pass(100).then(game.heads)).toMatch(/, [0-7]\) heading up/);
    await game.press('p');
    await game.pass(100);
    const heads = await game.heads();
    await game.page.keyboard.press('p');
    await choose(game, SAVED);
    await game.click('Back to the game');
    await game.pass(1000);
    expect(await game.card()).toContain('Paused');
    const row = (text) => Number(/, (\d+)\)/.exec(text)[1]);
    expect(row(heads) - row(await game.heads())).toBeOneOf([0, 1]);
  },
);

test.each(['instant-moves', 'turn-queue'])('with %s, keys in a pause do nothing', async (flag) => {
  const game = await openSnake(site, `?preset=initial-mode&${flag}`);
  await game.press('ArrowRight', 'p');
  const heads = await game.heads();
  await game.press('ArrowUp', 'ArrowUp', 'ArrowLeft');
  expect(await game.heads()).toBe(heads);
  await game.press('p');
  await game.pass(300);
  expect(await game.heads()).toContain('10) heading right');
});

test('arrows scroll the help, which names P, and the game stays still', async () => {
  const game = await openSnake(site, '?preset=arcade', { viewport: { width: 400, height: 500 } });
  await game.press('ArrowUp', 'h');
  const heads = await game.heads();
  await game.press('ArrowDown', 'ArrowDown', 'ArrowLeft');
  await game.pass(500);
  expect(await game.card()).toContain('P pauses');
  expect(await game.page.locator('.snake-card').evaluate((it) => it.scrollTop)).toBeGreaterThan(0);
  expect(await game.heads()).toBe(heads);
});

test.each([
  ['/arcade', 'Did you mean preset=arcade?'],
  ['/#preset=arcade', 'Preset: arcade'],
])('%s is understood', async (address, words) => {
  const page = await site.open(address);
  expect(await page.getByText(words).count()).toBe(1);
});

test.each(['width=200&height=16', 'width=60&height=8', 'width=8&height=60', ''])(
  'on the smallest phone, no card is clipped with "%s"',
  async (size) => {
    const phone = { ...PHONE, viewport: { width: 320, height: 568 } };
    const game = await openSnake(site, `?preset=classic&screens&high-scores&${size}`, phone, () => {
      const flags = ['eat-apple', 'grow-on-eat', 'head-color', 'high-scores', 'no-reverse'];
      flags.push('random-start', 'screens', 'self-kill', 'turn-queue');
      const scores = Array.from({ length: 10 }, (_, at) => ({
        name: 'A long name',
        points: at + 1,
        when: at,
        flags,
      }));
      const file = { format: 'snake-workshop-high-scores', version: 1, scores };
      if (location.host) localStorage.setItem('snake-workshop:score:all', JSON.stringify(file));
    });
    const clipped = () =>
      game.page.locator('.snake-card').evaluate((card) => {
        const { top, bottom } = card.getBoundingClientRect();
        const sides = {
          inside: card.scrollHeight - card.clientHeight,
          top: -top,
          bottom: bottom - innerHeight,
        };
        return Object.entries(sides).filter(([, px]) => px > 1);
      });
    expect(await clipped()).toEqual([]);
    await game.press('ArrowUp');
    await game.pass(10_000);
    expect(await game.page.locator('.snake-scores li').count()).toBe(10);
    expect(await clipped()).toEqual([]);
  },
);

test('on a phone, the splash screen of a duel explains the two halves', async () => {
  const game = await openSnake(site, '?preset=arcade&two-players', PHONE);
  expect(await game.card()).toContain('Player 1 swipes on the right half');
});

test('an unsteered duel is a draw, and its panel says nothing of random starts', async () => {
  const game = await openSnake(site, '?preset=duel');
  expect(await game.page.locator('.task').textContent()).not.toMatch(/starts? .{0,30}random/);
  await game.press('ArrowRight');
  await game.pass(3000);
  expect(await game.card()).toContain('a draw');
});

test("Simon's level stays where it was put when a flag changes", async () => {
  const game = await openSnake(site, '?preset=simon&level=3');
  await level(game).selectOption('Level 1');
  await game.page.getByText('Flags').click();
  await game.page.getByRole('checkbox', { name: 'time-outs' }).uncheck();
  await game.pass(200);
  expect(await level(game).inputValue()).toBe('1');
});

test('in Simon, Enter starts from a menu and spares a game, and a pause ignores the pads', async () => {
  const game = await openSnake(site, '?preset=simon&seed=5');
  await game.page.keyboard.press('Tab');
  await level(game).focus();
  await game.press('ArrowDown', 'Enter');
  await game.pass(2000);
  expect([await level(game).inputValue(), await status(game)]).toEqual(['2', 'Your turn.']);
  await game.press('Enter');
  expect(await status(game)).toBe('Your turn.');
  await game.press('p', 'g', 'r');
  expect(await status(game)).toBe('Paused. Your turn.');

  const keyboard = await game.page.context().newCDPSession(game.page);
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'з', code: 'KeyP' });
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'п', code: 'KeyG' });
  await expect.poll(() => game.pass(20).then(() => status(game))).not.toMatch(/Paused/);
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'к', code: 'KeyR' });
  await expect.poll(() => status(game)).not.toBe('Your turn.');
});

test('in Simon, the keys outlast a menu, the buzz and the slider, and old words go', async () => {
  const game = await openSnake(site, '?preset=simon&seed=5');
  const refusals = () => game.page.getByText('nothing to replay').count();
  await game.click('Download replay');
  expect(await refusals()).toBe(1);
  await game.press('Enter');
  await game.pass(2000);
  expect(await refusals()).toBe(0);

  await closeUnchanged(level(game));
  await game.press('ArrowDown');
  expect([await level(game).inputValue(), await status(game)]).toEqual(['1', 'Your turn.']);
  while ((await status(game)) === 'Your turn.') await game.pass(250);
  expect(await game.page.locator('[data-phase=buzzing]').count()).toBe(1);
  await game.press('Space');
  expect(await status(game)).toBe('Watch Simon.');

  await game.pass(3000);
  await choose(game, JSON.parse(await game.download('Download replay')));
  await game.click('Play');
  await game.page.getByRole('slider').click();
  await game.press('Space');
  expect(await game.button('Play').count()).toBe(1);
});

test('a Simon game is saved, and plays back from the page of either game and in the terminal', async () => {
  const simon = await openSnake(site, '?preset=simon');
  await simon.press('Enter');
  await simon.pass(8000);
  const ending = await status(simon);
  expect(ending).toMatch(/^Too slow/);
  const file = await simon.download('Download replay');

  const snake = await openSnake(site, '?preset=classic');
  await choose(snake, JSON.parse(file));
  await snake.click('Play');
  await snake.pass(8000);
  expect(await status(snake)).toBe(ending);
  site.workshop.write('game.json', file);
  expect((await site.workshop.run(['replay', 'game.json'])).out).toContain(ending);
});

test.each([
  [320, 568],
  [390, 844],
  [844, 390],
])(
  'at %i by %i, the menus of Simon suit a finger, and its status is in view',
  async (width, height) => {
    const { page } = await openSnake(site, '?preset=simon', {
      ...PHONE,
      viewport: { width, height },
    });
    for (const part of await page
      .locator('.simon-stage select, .simon-start, .simon-words')
      .all()) {
      const box = await part.boundingBox();
      expect(box.height).toBeGreaterThanOrEqual(41);
      expect(box.y + box.height).toBeLessThanOrEqual(height);
    }
  },
);

test('a step that is added while the server runs appears in the open page', async () => {
  const page = await site.open('?step=1');
  expect((await site.workshop.run(['new', 'snake', 'plum'])).code).toBe(0);
  await expect
    .poll(() =>
      page
        .locator('label', { hasText: 'plum' })
        .count()
        .catch(() => 0),
    )
    .toBe(1);
});
