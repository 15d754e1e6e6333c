import { expect, test } from 'vitest';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { useSite } from './support/site.ts';
import {
  alerts,
  button,
  click,
  code,
  editor,
  game,
  goToStep,
  paste,
  report,
  typeAtTodo,
  values,
  verdict,
} from './support/workbench.ts';

const site = useSite('file');
const hasFocus = (locator) => locator.evaluate((it) => it === document.activeElement);

test('it completes and describes the game’s own names', async () => {
  const page = await site.open('?step=7');
  await typeAtTodo(page, 'return game.wid');
  await page.getByRole('option', { name: 'width' }).click();
  await page.keyboard.type(' + game.hei');
  await page.getByRole('option', { name: 'height' }).waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.type(' + game.lev');
  await page.getByRole('option', { name: 'level', exact: true }).waitFor();
  await page.keyboard.press('Enter');
  await code(page).toContain('return game.width + game.height + game.lev\n');
  await editor(page).getByText('pastEdge').hover();
  await expect
    .poll(() => page.locator('.cm-tooltip-hover').innerText())
    .toMatch(/pastEdge\(cell: Cell, game: Game\): Cell\s+The head is going/);
});

test('it takes an example as typed, indents, finds, and undoes step by step', async () => {
  const page = await site.open('?step=7');
  await typeAtTodo(page, 'if (true) {\n// inside\n}');
  await code(page).toContain('  if (true) {\n    // inside\n  }\n}');
  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('inside');
  await page.locator('.cm-searchMatch').waitFor();
  await goToStep(page, /Colour the head/);
  await goToStep(page, /Wrap around/);
  await editor(page).focus();
  for (let presses = 0; presses < 30; presses++) await page.keyboard.press('ControlOrMeta+z');
  await verdict(page).toContain('Not started');
});

test('a fault marks its line, and its message leads there', async () => {
  const page = await site.open('?step=7');
  await paste(page, pastEdge('// first\nreturn cell cell;'));
  await expect.poll(() => page.locator('.faulty').allInnerTexts()).toEqual(['return cell cell;']);
  await click(page, 'Hide editor');
  await page.getByRole('button', { name: /^Line 3:/ }).click();
  await page.keyboard.type('// ');
  await code(page).toContain('return // cell cell;');
});

test('a type error in a passing file is in view, after a reload too', async () => {
  const page = await site.open('?step=7', { viewport: { width: 1366, height: 650 } });
  await paste(page, pastEdge(`const word: string = 1;\n${WRAPS}`));
  await page.reload();
  await verdict(page).toMatch(/Passed![^]*TypeScript, line 2/);
  const { y, height } = await page.locator('.type-error').boundingBox();
  expect(y + height).toBeLessThan(650);
  expect(await page.locator('.cm-lintRange-error').innerText()).toBe('word');
});

test('typing never steers the snake, and Escape and then Tab leaves the editor', async () => {
  const page = await site.open('?step=7');
  await typeAtTodo(page, '// wasd p');
  await page.keyboard.press('ArrowUp');
  await page.getByText('To leave the code, press Esc and then Tab.').waitFor();
  for (const key of ['Escape', 'Tab']) await page.keyboard.press(key);
  expect(await hasFocus(editor(page))).toBe(false);
  await verdict(page).toContain('Not yet');
  await game(page).toContain('Press an arrow key to start');
});

test('a half-typed line waits to be blamed, and the game plays on until the editor is left', async () => {
  const page = await site.open('?step=7', {}, (context) => context.clock.install({ time: 0 }));
  await paste(page, pastEdge(WRAPS));
  await verdict(page).toContain('Passed!');
  await page.clock.pauseAt(3_600_000);
  await page.keyboard.type('const =');
  await page.clock.runFor(400);
  const isRunning = () => Object.keys(localStorage).some((key) => key.endsWith(':step7'));
  await expect.poll(() => page.evaluate(isRunning)).toBe(false);
  await verdict(page).toContain('Passed!');
  await page.clock.runFor(2000);
  await verdict(page).toContain('Typing mistake');
  await alerts(page).toBe('');
  await game(page).toContain('plays your last version');
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.clock.runFor(100);
  await alerts(page).toContain('Typing mistake');
});

test('a paste past the limit is refused, and the work stays', async () => {
  const page = await site.open('?step=7');
  await paste(page, '// mine');
  await paste(page, 'é'.repeat(110_000));
  await report(page).toContain('limit of 200 KB');
  await code(page).toBe('// mine');
});

test('panes are resized by pointer and by keyboard, and stay as they were left', async () => {
  const page = await site.open('?step=7');
  const widthOf = async (selector) => (await page.locator(selector).boundingBox()).width;
  const [lesson, play] = [await widthOf('.task'), await widthOf('.arena')];
  await page.getByRole('separator', { name: 'Size of the lesson' }).hover();
  await page.mouse.down();
  await page.mouse.move(lesson + 112, 300);
  await page.mouse.up();
  await page.getByRole('separator', { name: 'Size of the game' }).press('ArrowLeft');
  await game(page).toContain('Press an arrow key to start');
  await page.reload();
  await page.locator('[data-board]').waitFor();
  expect(await widthOf('.task')).toBeGreaterThan(lesson + 80);
  expect(await widthOf('.arena')).toBeGreaterThan(play + 20);
  await click(page, 'Hide editor');
  await page.reload();
  await button(page, 'Show editor').waitFor();
  expect(await editor(page).count()).toBe(0);
});

test('Tab indents, except for someone who is tabbing past, and a hint leaves the keys in the code', async () => {
  const page = await site.open('?step=7');
  await paste(page, '// one\n');
  await page.keyboard.press('Tab');
  await page.keyboard.type('// two');
  await page.getByRole('button', { name: /^Hint/ }).click();
  await page.keyboard.type(' three');
  await code(page).toBe('// one\n  // two three');
  await page.keyboard.press('Shift+Tab');
  await code(page).toBe('// one\n// two three');

  await button(page, 'Hide editor').focus();
  await page.keyboard.press('Tab');
  expect(await hasFocus(editor(page))).toBe(true);
  await page.keyboard.press('Tab');
  expect(await hasFocus(editor(page))).toBe(false);
  await code(page).toBe('// one\n// two three');
});

test('names complete in any alphabet, docs show code as code, and AltGr is no shortcut', async () => {
  const page = await site.open('?step=7');
  await paste(page, '/** Up to `ten`. */\nconst größeMax = 10, длина = 2;\n');
  for (const [typed, name] of [
    ['größeM', 'größeMax'],
    ['дли', 'длина'],
  ]) {
    await page.keyboard.type(typed);
    await page.getByRole('option', { name }).waitFor();
    await page.keyboard.press('ArrowDown');
    if (name === 'größeMax') {
      await expect.poll(() => page.locator('.description p code').allInnerTexts()).toEqual(['ten']);
      await page.emulateMedia({ forcedColors: 'active' });
      const groundOf = (selector) =>
        page.locator(selector).evaluate((it) => getComputedStyle(it).backgroundColor);
      expect(await groundOf('.cm-tooltip [aria-selected]')).not.toMatch(
        /^rgba?\(255, 255, 255|, 0\)$/,
      );
    }
    await page.keyboard.press('Tab');
    await page.keyboard.type(';');
  }
  await code(page).toMatch(/\ngrößeMax;длина;$/);

  const taken = await editor(page).evaluate((box) =>
    '\\[]{}@|~gh'.split('').filter((key) => {
      const altGr = { key, ctrlKey: true, altKey: true, bubbles: true, cancelable: true };
      return !box.dispatchEvent(new KeyboardEvent('keydown', altGr));
    }),
  );
  expect(taken).toEqual([]);
});

test('a started step opens on the student’s own lines', async () => {
  const page = await site.open('?step=7', { viewport: { width: 683, height: 650 } });
  await paste(
    page,
    `${'// A note.\n'.repeat(40)}${pastEdge('return cell;')}${'\n// More.'.repeat(40)}`,
  );
  await verdict(page).toContain('Not yet');
  await page.reload();
  await verdict(page).toContain('Not yet');
  const line = page.locator('.cm-line', { hasText: 'return cell;' });
  const [own, box] = [await line.boundingBox(), await page.locator('.editor').boundingBox()];
  expect(own.y).toBeGreaterThan(box.y);
  expect(own.y + own.height).toBeLessThan(box.y + box.height);
});

test('many characters that are typed at once arrive whole', async () => {
  const page = await site.open('?step=1');
  await paste(page, "export function segmentColor(index) {\n  return 'gold';\n}");
  await values(page).toContain("returned 'gold'");
  for (const key of ['ControlOrMeta+Home', 'ArrowDown', 'Home', 'Shift+End'])
    await page.keyboard.press(key);
  const lines = "if (index === 0) {\n    return 'gold';\n  }\n  return 'red';";
  await page.keyboard.insertText(lines);
  await code(page).toContain(lines);
  await paste(page, 'if (a) removeItem(item);');
  for (const key of ['ArrowLeft', ...Array(16).fill('Shift+ArrowLeft')])
    await page.keyboard.press(key);
  await page.keyboard.insertText('removeItem(game, item)');
  await code(page).toBe('if (a) removeItem(game, item);');
});
