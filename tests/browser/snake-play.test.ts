import { expect, test } from 'vitest';
import { useSite } from './support/site.ts';
import { closeUnchanged, openSnake, PHONE, revisit, type SnakePage } from './support/snake.ts';

const site = useSite();
const START = '(10, 10) heading right.';

test('a game is lost, says why, and starts again, with real keys', async () => {
  const game = await openSnake(site, '?preset=initial-mode');
  await game.pass(1000);
  expect(await game.card()).toContain('Press an arrow key to start');
  for (const again of ['Space', 'Enter']) {
    expect(await game.heads()).toBe(START);
    await game.press('ArrowUp');
    await game.pass(2000);
    const status = game.page.locator('.snake-card').getByRole('status');
    expect(await status.textContent()).toBe('Game overThe snake left the board.');
    expect(await game.heads()).toBe('(10, 0) heading up.');
    await game.press(again);
    expect(await game.hud()).toBe('Score 0 Lives 1 Level 0');
  }
});

test('two players steer with their own keys, and the survivor wins', async () => {
  const game = await openSnake(site, '?preset=duel');
  await game.press('ArrowUp', 'KeyS');
  expect(await game.heads()).toBe('(10, 5) heading up, and at (10, 14) heading down.');
  await game.press('KeyA');
  await game.pass(1000);
  expect(await game.card()).toContain('Player 2 wins!');
});

test.each([
  ['a laptop', {}],
  ['a phone', PHONE],
  ['the smallest phone', { ...PHONE, viewport: { width: 320, height: 568 } }],
])('on %s, the opening screen of a duel hides neither snake', async (_, screen) => {
  const { page } = await openSnake(site, '?preset=arcade&two-players', screen);
  const board = await page.locator('[data-board]').boundingBox();
  const card = await page.locator('.snake-card').boundingBox();
  const rowAt = (y: number) => ((y - board.y) / board.height) * 20;
  const covers = (row: number) =>
    rowAt(card.y) < row + 0.95 && rowAt(card.y + card.height) > row + 0.05;
  expect([6, 13].filter(covers)).toEqual([]);
});

test('two quick keys within one tick are both made, and a held key is not a turn', async () => {
  const game = await openSnake(site, '?preset=initial-mode&turn-queue');
  await game.page.keyboard.down('ArrowUp');
  await game.press('ArrowLeft');
  await game.page.keyboard.down('ArrowUp');
  await game.pass(290);
  expect(await game.heads()).toBe('(8, 9) heading left.');
});

test('on an AZERTY keyboard, the keys in the WASD position steer', async () => {
  const game = await openSnake(site, '?preset=initial-mode');
  const keyboard = await game.page.context().newCDPSession(game.page);
  const type = async (key: string, code: string) => {
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
    await game.pass(20);
  };
  await type('w', 'KeyZ');
  expect(await game.heads()).toBe(START);
  await type('z', 'KeyW');
  expect(await game.heads()).toBe('(10, 9) heading up.');
});

test('after ten resets and ten pauses, the speed is normal', async () => {
  const game = await openSnake(site, '?preset=initial-mode&reset');
  for (let count = 0; count < 10; count++) {
    await game.press('ArrowUp');
    await game.click('Reset');
  }
  expect([await game.heads(), await game.hud()]).toEqual([START, 'Score 0 Lives 1 Level 0']);
  await game.press('ArrowRight');
  for (let count = 0; count < 10; count++) await game.press('p', 'p');
  await game.pass(550);
  expect(await game.heads()).toBe('(16, 10) heading right.');

  const reset = (await game.button('Reset').boundingBox())!;
  const board = (await game.page.locator('[data-board]').boundingBox())!;
  expect(reset.y + reset.height).toBeLessThanOrEqual(board.y);
  expect(reset.x + reset.width).toBeCloseTo(board.x + board.width, -1);
});

test('a hidden tab pauses, and comes back with no burst of ticks', async () => {
  const game = await openSnake(site, '?preset=initial-mode');
  await game.press('ArrowRight');
  await game.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await game.page.clock.fastForward(5000);
  await game.pass(300);
  expect(await game.card()).toContain('Paused');
  await game.press('p');
  expect(await game.heads()).toBe('(11, 10) heading right.');
});

test('single step, slow motion and the state view', async () => {
  const game = await openSnake(site, '?preset=initial-mode');
  await game.click('Single step');
  await game.press('ArrowUp');
  await game.click('Single step');
  await game.click('Show state');
  await game.pass(500);
  const state = await game.page.getByRole('region', { name: "The game's state" }).textContent();
  expect(state).toContain('snake.body(11, 9) (11, 10) (10, 10)');
  await game.click('Slow motion');
  await game.click('Resume');
  await game.pass(1300);
  expect(await game.heads()).toBe('(11, 7) heading up.');
});

test('the keys do not scroll a short window', async () => {
  const viewport = { width: 500, height: 320 };
  const game = await openSnake(site, '?preset=initial-mode', { viewport });
  const isKept = await game.page.evaluateHandle(() => {
    const kept: boolean[] = [];
    addEventListener('keydown', (event) => kept.push(event.defaultPrevented));
    return kept;
  });
  await game.press('ArrowDown', 'Space', 'End');
  expect(await isKept.jsonValue()).toEqual([true, true, false]);
});

test("the canvas has the screen's own pixels, before and after a resize", async () => {
  const game = await openSnake(site, '?preset=arcade', { deviceScaleFactor: 2 });
  const measure = () =>
    game.page.locator('canvas[data-board]').evaluate((canvas: HTMLCanvasElement) => {
      const { width, bottom } = canvas.getBoundingClientRect();
      return { width, ratio: canvas.width / width, fits: bottom < innerHeight };
    });
  const before = await measure();
  expect(before).toMatchObject({ ratio: 2, fits: true });
  await game.page.setViewportSize({ width: 1280, height: 600 });
  const later = () => game.pass(50).then(measure);
  await expect.poll(async () => (await later()).width).toBeLessThan(before.width);
  await expect.poll(later).toMatchObject({ ratio: 2, fits: true });
});

async function touch(game: SnakePage) {
  const screen = await game.page.context().newCDPSession(game.page);
  return async (type: 'touchStart' | 'touchMove' | 'touchEnd', x = 0, y = 0) => {
    const touchPoints = type === 'touchEnd' ? [] : [{ x, y }];
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
}

test('on a phone, one drag makes several turns, and a tap plays again', async () => {
  const game = await openSnake(site, '?preset=initial-mode&turn-queue', PHONE);
  const board = (await game.page.locator('[data-board]').boundingBox())!;
  const [x, y] = [board.x + board.width / 2, board.y + board.height / 2];
  expect(board.width).toBeGreaterThan(320);
  expect(await game.card()).toContain('Swipe to start');
  const finger = await touch(game);
  await finger('touchStart', x, y);
  await finger('touchMove', x, y - 60);
  await finger('touchMove', x - 60, y - 60);
  await finger('touchEnd');
  await game.pass(2500);
  expect(await game.heads()).toBe('(0, 9) heading left.');
  expect(await game.page.evaluate(() => scrollY)).toBe(0);
  await game.page.touchscreen.tap(x, y);
  await game.pass(20);
  expect(await game.heads()).toBe(START);
});

test('on a phone, a swipe under the board steers, and a card takes only its own touch', async () => {
  const game = await openSnake(site, '?preset=initial-mode&screens&reset', PHONE);
  const board = (await game.page.locator('[data-board]').boundingBox())!;
  const [x, y] = [board.x + board.width / 2, board.y + board.height + 30];
  const finger = await touch(game);
  await finger('touchStart', x, y);
  for (const up of [20, 40, 60]) await finger('touchMove', x, y - up);
  await finger('touchEnd');
  await game.pass(20);
  expect(await game.heads()).toBe('(10, 9) heading up.');
  expect(await game.page.evaluate(() => scrollY)).toBe(0);

  await finger('touchStart', x, board.y + 20);
  await game.pass(2500);
  await finger('touchEnd');
  await game.pass(20);
  expect(await game.card()).toContain('Game over');
});

test('on a phone, a tap on the help does not press the button under it', async () => {
  const game = await openSnake(site, '?preset=arcade', PHONE);
  await game.press('ArrowUp');
  const heads = await game.heads();
  const reset = (await game.button('Reset').boundingBox())!;
  await game.button('Help').tap();
  await game.pass(700);
  const card = (await game.page.locator('.snake-card').boundingBox())!;
  await game.page.touchscreen.tap(reset.x + 10, Math.max(card.y + 3, reset.y + 10));
  await expect.poll(game.card).toBe('');
  expect(await game.heads()).toBe(heads);
});

test('a menu that is closed unchanged leaves the keys to the game, and a download pauses it', async () => {
  const game = await openSnake(site, '?preset=initial-mode');
  await closeUnchanged(game.page.getByLabel('Preset', { exact: true }));
  await game.press('ArrowDown');
  expect(new URL(game.page.url()).search).toBe('?preset=initial-mode');
  expect(await game.heads()).toBe('(10, 11) heading down.');
  await game.download('Download replay');
  expect(await game.card()).toContain('Paused');
});

test('a game is saved, played back with single steps, and left again', async () => {
  const game = await openSnake(site, '?preset=initial-mode');
  await game.press('ArrowUp');
  await game.press('ArrowLeft');
  await game.pass(2000);
  const saved = await game.download('Download replay');

  await game.upload('Open replay', saved.slice(0, -9));
  await game.page.getByRole('alert').getByText('not valid JSON').waitFor();
  await game.upload('Open replay', saved);
  await game.page.getByText('Tick 0 of 12').waitFor();
  await game.pass(500);
  expect(await game.heads()).toBe(START);
  await game.click('Single step');
  await game.click('Single step');
  expect(await game.heads()).toBe('(9, 9) heading left.');
  await game.click('Step back');
  expect(await game.heads()).toBe('(10, 9) heading up.');
  await game.click('Play');
  await game.pass(2000);
  expect(await game.heads()).toBe('(0, 9) heading left.');
  expect(await game.card()).toContain('The snake left the board.');
  await game.click('Back to the game');
  expect(await game.card()).toContain('Press Space or Enter to play again');
});

test('the help lists the rules in force, and holds the game while it is open', async () => {
  const game = await openSnake(site, '?preset=initial-mode&screens&walls');
  await game.press('ArrowRight');
  await game.press('h');
  await game.pass(1000);
  expect(await game.card()).toMatch(/wall/);
  expect(await game.card()).not.toMatch(/eagle/);
  expect(await game.heads()).toBe('(11, 10) heading right.');
  await game.click('Help');
  await game.pass(140);
  expect(await game.heads()).toBe('(12, 10) heading right.');
});

test('sound starts with the first key, and a mute is remembered', async () => {
  const game = await openSnake(site, '?preset=initial-mode&sound', {}, () => {
    OscillatorNode.prototype.start = () => (document.body.dataset.sounded = 'yes');
    OscillatorNode.prototype.stop = () => {};
  });
  const sounded = () => game.page.locator('body').getAttribute('data-sounded');
  expect(await sounded()).toBeNull();
  await game.press('ArrowUp');
  expect(await sounded()).toBe('yes');
  await game.press('m');
  await revisit(game.page, game.page.url());
  expect(await game.button('Mute').getAttribute('aria-pressed')).toBe('true');
  await game.press('ArrowUp');
  await game.pass(2000);
  expect([await game.heads(), await sounded()]).toEqual(['(10, 0) heading up.', null]);
});

test('a page hook that throws leaves the last good figures, and a fix goes on', async () => {
  const file = 'exercises/snake/21-countdown.ts';
  const solution = site.workshop.read('solutions/snake/21-countdown.ts');
  const slip = "if (game.ticks === 2) throw new Error('A slip');\nlist.push(";
  site.workshop.write(file, solution.replace('list.push(', slip));
  const game = await openSnake(site, '?step=21&self-kill=off');
  await game.press('ArrowUp');
  const slips = () => game.page.getByRole('alert').getByText('A slip').count();
  await expect.poll(() => game.pass(20).then(slips)).toBe(1);
  expect([await game.heads(), await game.hud()]).toEqual([
    '(10, 9) heading up.',
    'Score 0 Lives 1 Level 0 Time 60',
  ]);
  site.workshop.write(file, solution);
  await expect.poll(() => game.pass(20).then(game.heads)).toBe('(10, 8) heading up.');
});

test('a key straight after a click goes to the game, however busy the page is', async () => {
  // The clock stands still, so nothing that the page puts off until later gets to run.
  const { page, button } = await openSnake(site, '?preset=classic');
  await button('Pause').click();
  await button('Resume').click();
  await page.keyboard.press('Space');
  expect(await button('Pause').count()).toBe(1);

  await page.locator('.flags summary').click();
  await page.locator('.flags').getByText('traps', { exact: true }).click();
  await page.keyboard.press('Space');
  expect(page.url()).toContain('traps=on');

  await page.getByLabel('Preset', { exact: true }).focus();
  await page.getByLabel('Preset', { exact: true }).selectOption('arcade');
  await page.keyboard.press('ArrowDown');
  expect(new URL(page.url()).search).toBe('?preset=arcade');
});
