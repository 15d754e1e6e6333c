import { describe, expect, test } from 'vitest';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { solutionText } from '../support/workshop.ts';
import { launchFirefox } from './support/browsers.ts';
import { useSite } from './support/site.ts';
import { button, click, paste, values, verdict } from './support/workbench.ts';

const menu = (page, name) => page.getByRole('combobox', { name, exact: true });
const unrun = (page) =>
  expect.poll(async () => (await page.locator('.unrun').allInnerTexts()).join(''));
const board = (page) =>
  expect.poll(() => page.locator('.moment [role=img]').getAttribute('aria-label'));
const status = (page) => expect.poll(() => page.locator('.values [role=status]').innerText());

describe('in Chromium', () => {
  const site = useSite('file');

  test('a wrong step 7 shows its values unasked, lights a cell, and follows an edit', async () => {
    const page = await site.open('?step=7');
    await verdict(page).toContain('Not started');
    expect(await page.locator('.values').count()).toBe(0);
    await paste(page, solutionText('step7').replace('y >= game', 'y > game'));
    await values(page).toContain('4 > 4 is false');
    await values(page).toContain('returned { x: 1, y: 4 }');
    await unrun(page).toContain('y = 0;');

    await page.locator('.beside .on-board').first().hover();
    await board(page).toBe('The board, lit at (1, 4)');
    await page.locator('.beside .folds').first().click();
    await values(page).toContain("status: 'playing',\n");

    await menu(page, 'Test').selectOption({ index: 0 });
    await values(page).toContain('5 >= 5 is true');
    await paste(page, solutionText('step7').replace('x >= game', 'x > game'));
    await values(page).toContain('5 > 5 is false');
    await paste(page, solutionText('step7'));
    await verdict(page).toContain('Passed!');
    await values(page).toBe('');
  });

  test('a loop in step 8 is followed round by round, by keyboard', async () => {
    const page = await site.open('?step=8');
    await paste(page, solutionText('step8').replace('index = 1', 'index = 0'));
    await values(page).toMatch(/round 1 of 3: index = 0[^]*snake.alive: true → false/);
    await menu(page, 'Round').selectOption({ label: 'round 2 of 3' });
    await values(page).toContain('index = 1');
    await unrun(page).toContain('kill(snake');
    await status(page).toMatch(/^Line 15, round 2 of 3: sameCell\(.*\) is false/);
    await page.locator('.values .on-board').last().focus();
    await board(page).toBe('The board, lit at (2, 0)');

    await button(page, 'Line before').press('Enter');
    await status(page).toContain('index = 1');
    await page.keyboard.press('Enter');
    await status(page).toContain('snake.alive: true → false');
    await page.keyboard.press('Escape');
    await page.locator('.moment').waitFor({ state: 'detached' });
  });

  test('a Simon step opens on the call that matters, and lights a pad', async () => {
    const page = await site.open('?step=simon3');
    await paste(page, solutionText('simon3').replace('    game.position = 0;\n', ''));
    await values(page).toContain("game.sequence gained 'yellow'");
    await page.locator('.beside .is-change .on-board').hover();
    await board(page).toBe('Simon, with yellow lit');
    await menu(page, 'Call').selectOption({ index: 0 });
    await status(page).toContain('returned true');
  });

  test('a live game logs beside the line, and shows its values when paused', async () => {
    const page = await site.open('?step=7&width=8&height=8');
    await paste(page, pastEdge(`console.log('left at', cell.x);\n${WRAPS}`));
    await verdict(page).toContain('Passed!');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect.poll(() => page.locator('.arena').getAttribute('data-code')).not.toBe('step7@0');
    await page.keyboard.press('ArrowRight');
    await values(page).toContain('the game logged left at 8');
    await click(page, 'Hide values');
    await values(page).toBe('');
    await click(page, 'Pause');
    await click(page, 'Show values');
    await values(page).toContain('returned { x: 0, y: 4 }');
    await values(page).not.toContain('the game logged');
    expect(await menu(page, 'Test').inputValue()).toBe('game');
    await click(page, 'Resume');
    await values(page).not.toContain('returned');
  });

  test('a pause says why it has no values, and numbers keep their order after Arabic', async () => {
    const page = await site.open('?step=7');
    await paste(page, pastEdge(`console.log('خلية', 5, 9);\nreturn cell;`));
    await values(page).toContain('logged خلية 5 9');
    const lefts = await page.locator('.beside .is-log').evaluate(({ lastChild }) =>
      [1, 3].map((at) => {
        const range = new Range();
        range.setStart(lastChild, at);
        range.setEnd(lastChild, at + 1);
        return range.getBoundingClientRect().left;
      }),
    );
    expect(lefts[0]).toBeLessThan(lefts[1]);
    await click(page, 'Pause');
    await status(page).toContain('Play until it calls pastEdge');
  });

  test('a chosen test is the one in the results, and the goal or a playback uncovers the game', async () => {
    const page = await site.open('?step=7');
    await paste(page, pastEdge('return cell;'));
    await values(page).toContain('returned { x: 5, y: 1 }');
    const name = await menu(page, 'Test').locator('option').nth(1).innerText();
    await menu(page, 'Test').selectOption({ index: 1 });
    await values(page).toContain('returned { x: -1, y: 1 }');
    await verdict(page).toContain(name);
    await verdict(page).toContain('Yours is at (-1, 1)');
    await expect.poll(() => page.locator('.pictures canvas').count()).toBe(3);
    for (const asked of ['Open in the game', 'Show me the goal']) {
      await click(page, 'Line before');
      await page.locator('.moment').waitFor();
      await click(page, asked);
      await page.locator('.moment').waitFor({ state: 'detached' });
      await verdict(page).toContain(name);
    }
  });

  test('values stay off once hidden, and the lesson is offered until it is read', async () => {
    const page = await site.open('?step=7');
    await paste(page, pastEdge('return cell;'));
    await values(page).toContain('returned');
    await click(page, 'How to read this');
    expect(await page.getByRole('dialog').innerText()).not.toContain('npm');
    await click(page, 'Close');
    await click(page, 'Hide values');
    await page.reload();
    await button(page, 'Show values').waitFor();
    await values(page).toBe('');
    expect(await button(page, 'How to read this').count()).toBe(0);
  });
});

describe('in Firefox', () => {
  const site = useSite('file', launchFirefox);

  test('an error at run time has the same words, line and values', async () => {
    const page = await site.open('?step=8');
    await paste(page, solutionText('step8').replace('index < snake', 'index <= snake'));
    await verdict(page).toContain('Likely cause, line 14: <= goes one place past the end');
    await values(page).toContain('round 3 of 3');
    await paste(page, solutionText('step8').replace('snake.body[0];', 'snake.tail.x;'));
    await verdict(page).toContain('Line 13: In checkCrash: the value in front of .x is undefined');
  });
});
