import axe from 'axe-core';
import { expect, test } from 'vitest';
import { ONLY_STEPS } from '../../src/course/catalogue.ts';
import { startGame } from '../../src/snake/engine.ts';
import { snakeRules } from '../../src/snake/play/rules.ts';
import { useSite } from './support/site.ts';
import { openSnake, PHONE, revisit, type SnakePage } from './support/snake.ts';

const site = useSite();

/** A seed whose first apple lies straight ahead of the snake. */
const rules = snakeRules(ONLY_STEPS, ['eat-apple', 'fixed-start']);
const seed = Array.from({ length: 999 }, (_, index) => index).find((tried) => {
  const { items } = startGame(rules, { seed: tried, width: 20, height: 20, level: 0, apples: 0 });
  return items[0].at.y === 10 && items[0].at.x > 10;
});
const ADDRESS = `?preset=initial-mode&high-scores&seed=${seed}`;

async function scoreAndLose(game: SnakePage) {
  await game.press('ArrowRight');
  await game.pass(1600);
  await game.page.getByLabel('Your name').waitFor();
}

async function sign(game: SnakePage, name: string) {
  await game.pass(600);
  await game.page.keyboard.type(name);
  await game.press('Enter');
}

const names = (game: SnakePage) => game.page.locator('.snake-scores li bdi').allTextContents();

test('a name is typed as usual, shown as text, and kept across a reload', async () => {
  const game = await openSnake(site, ADDRESS);
  await scoreAndLose(game);
  await sign(game, '<i>wasd p</i>');
  expect(await names(game)).toEqual(['<i>wasd p</i>']);
  await game.press('Space');
  expect(await game.card()).toContain('Press an arrow key to start');

  await revisit(game.page, site.url(ADDRESS));
  await game.click('High scores');
  expect(await names(game)).toEqual(['<i>wasd p</i>']);
  await revisit(game.page, site.url(`${ADDRESS}&wraparound`));
  await game.click('High scores');
  expect(await game.card()).toContain('No high scores with these flags yet.');
});

test('a name outlasts a click elsewhere and Reset, and Space plays again without wiping it', async () => {
  const game = await openSnake(site, `${ADDRESS}&reset`);
  await scoreAndLose(game);
  await game.pass(600);
  await game.page.keyboard.type('Ada L');
  await game.page.locator('[data-board]').click({ position: { x: 3, y: 3 } });
  await game.click('Reset');
  await scoreAndLose(game);
  await game.press('Space');
  expect(await game.card()).toContain('Press an arrow key to start');
  await game.click('High scores');
  expect(await names(game)).toEqual(['Ada L', 'Ada L']);
});

test('a click beside the name leaves the keys in it, and a download settles it', async () => {
  const game = await openSnake(site, ADDRESS);
  await scoreAndLose(game);
  await game.pass(600);
  await game.page.getByRole('heading', { name: 'Game over' }).click();
  await game.page.keyboard.type('Mia');
  const file = await game.download('Download scores');
  expect(await game.page.getByLabel('Your name').count()).toBe(0);
  await game.upload('Merge scores', file);
  await game.page.getByText('Added 0 of').waitFor();
  expect(await names(game)).toEqual(['Mia']);
});

test('on a phone, a typed name replaces the offered one, and can be read in a full table', async () => {
  const game = await openSnake(site, ADDRESS, PHONE);
  await scoreAndLose(game);
  await game.pass(600);
  await game.page.getByLabel('Your name').tap();
  await sign(game, 'Mia');
  expect(await names(game)).toEqual(['Mia']);

  const file = JSON.parse(await game.download('Download scores'));
  const other = (when) => ({ ...file.scores[0], name: 'Mohammed Ali', points: 100, when });
  const scores = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(other);
  await game.upload('Merge scores', JSON.stringify({ ...file, scores }));
  await expect.poll(() => names(game)).toHaveLength(10);
  const cut = await game.page
    .locator('.snake-scores bdi')
    .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
  expect(cut).toBe(0);
});

test('a game that is over is entered once, though a playback comes between', async () => {
  const game = await openSnake(site, ADDRESS);
  await scoreAndLose(game);
  await game.upload('Open replay', await game.download('Download replay'));
  await expect
    .poll(() => game.pass(50).then(() => game.button('Back to the game').count()))
    .toBe(1);
  await game.click('Back to the game');
  await expect.poll(() => names(game)).toEqual(['Player']);
});

test('keys that were meant for the snake do not become the name', async () => {
  const game = await openSnake(site, ADDRESS);
  await scoreAndLose(game);
  const offered = await game.page.getByLabel('Your name').inputValue();
  await game.page.keyboard.type('wd');
  expect(await game.page.getByLabel('Your name').inputValue()).toBe(offered);
});

test('the score sheet lies within the board, and axe-core finds no fault in it', async () => {
  const game = await openSnake(site, `${ADDRESS}&screens&sound&reset`);
  await scoreAndLose(game);
  const veil = await game.page.locator('.snake-veil').boundingBox();
  expect(veil).toEqual(await game.page.locator('[data-board]').boundingBox());
  await game.page.clock.resume();
  await game.page.evaluate(axe.source);
  const faults = "axe.run('.snake-stage').then(({ violations }) => violations.map((it) => it.id))";
  expect(await game.page.evaluate(faults)).toEqual([]);
});

test("two tabs keep each other's scores", async () => {
  const first = await openSnake(site, ADDRESS);
  const second = await revisit(await first.page.context().newPage(), site.url(ADDRESS));
  await scoreAndLose(first);
  await scoreAndLose(second);
  await sign(second, 'Two');
  await sign(first, 'One');
  for (const tab of [first, second]) await expect.poll(() => names(tab)).toEqual(['One', 'Two']);
});

test('scores move to another browser in a file, and a bad file changes nothing', async () => {
  const home = await openSnake(site, ADDRESS);
  await scoreAndLose(home);
  await sign(home, 'Home');
  const file = await home.download('Download scores');

  const away = await openSnake(site, ADDRESS);
  await scoreAndLose(away);
  await sign(away, 'Away');
  for (const [text, message, shown] of [
    [file.slice(0, -9), 'not valid JSON', ['Away']],
    ['{"version":1,"ticks":2}', 'not a Snake Workshop high-score file', ['Away']],
    [file.padEnd(2_000_000), 'limit of 1 MB', ['Away']],
    [file, 'Added 1 of', ['Away', 'Home']],
    [file, 'Added 0 of', ['Away', 'Home']],
  ] as const) {
    await away.upload('Merge scores', text);
    await away.page.getByRole('alert').getByText(message).waitFor();
    expect((await names(away)).sort()).toEqual(shown);
  }
});

test('with damaged storage the game plays, and the damage is set aside', async () => {
  const game = await openSnake(site, ADDRESS, {}, () => {
    if (location.host) localStorage.setItem('snake-workshop:score:cut-short', '{"form');
  });
  await scoreAndLose(game);
  expect(await game.card()).toContain('have been set aside');
  expect(await game.page.evaluate(() => Object.values(localStorage))).toContain('{"form');
});

const block = () => {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Blocked', 'SecurityError');
    },
  });
};
const fill = () => {
  Storage.prototype.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
};

test.each([
  ['blocked', block],
  ['full', fill],
])('with %s storage the game plays, and says that scores will not last', async (_, script) => {
  const game = await openSnake(site, ADDRESS, {}, script);
  await scoreAndLose(game);
  await sign(game, 'Guest');
  expect(await names(game)).toEqual(['Guest']);
  expect(await game.card()).toContain('This browser cannot store scores.');
});
