import { expect, test } from 'vitest';
import { solutionText } from '../support/workshop.ts';
import { useSite } from './support/site.ts';
import { button, click, code, paste, verdict } from './support/workbench.ts';

const site = useSite('file');

test('a slip of spelling is fixed with a click, and undone with another or with Ctrl+Z', async () => {
  const page = await site.open('?step=1');
  await paste(page, solutionText('step1').replace('return bodyColor;', 'return bodyColour;'));
  await verdict(page).toContain('Likely cause, line 15: bodyColour is not defined. Did you mean');
  for (const undo of [() => click(page, 'Undo the fix'), () => page.keyboard.press('Control+z')]) {
    await click(page, 'Fix line 15');
    await verdict(page).toContain('Passed!');
    await undo();
    await code(page).toContain('return bodyColour;');
  }
});

test('a change of logic has no button, and each function says how it stands', async () => {
  const page = await site.open('?step=2');
  await paste(page, solutionText('step2').replace('snake.score += 1', 'score += 1'));
  await verdict(page).toMatch(/Did you mean snake.score\?[^]*appleCell passes[^]*onEnter fails/);
  expect(await button(page, 'Fix line 22').count()).toBe(0);
});

test('a warm-up offers the same fix', async () => {
  const page = await site.open('?step=1b');
  await paste(page, "export function segmentColor(): string {\n  return 'red;\n}\n");
  await click(page, 'Fix line 2');
  await page.getByText('It works!').waitFor();
});
