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
    .toMatch(/pastEdge\(cell: Cell, game: Game\): Cell\s+The head is about/);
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
  await code(page).toContain('return cell//  cell;');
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

test('typing never steers the snake, and Tab leaves the editor', async () => {
  const page = await site.open('?step=7');
  await typeAtTodo(page, '// wasd p');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Tab');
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
  await verdict(page).toContain('Syntax error');
  await alerts(page).toBe('');
  await game(page).toContain('plays your last version');
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.clock.runFor(100);
  await alerts(page).toContain('Syntax error');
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
