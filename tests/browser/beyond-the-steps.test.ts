import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { GEM, GEM_TESTS } from '../support/extras.ts';
import { solutionText } from '../support/workshop.ts';
import { useSite } from './support/site.ts';
import {
  alerts,
  click,
  code,
  downloadBy,
  game,
  handIn,
  openWork,
  paste,
  settled,
  values,
  verdict,
} from './support/workbench.ts';

const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

async function askToInvent(page) {
  await page.locator('.steps summary').click();
  await click(page, 'Invent a feature…');
}

async function invent(page, name) {
  await page.getByLabel('Its name').fill(name);
  await click(page, 'Begin');
}

const showsMagenta = (page) =>
  expect.poll(() =>
    page.locator('.arena canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.some(
        (red, at) => at % 4 === 0 && red === 255 && !data[at + 1] && data[at + 2] === 255,
      );
    }),
  );

async function eatTheGem(page) {
  await showsMagenta(page).toBe(true);
  await page.locator('[data-board]').focus();
  await page.keyboard.press('ArrowRight');
  await game(page).toMatch(/Score\s*7/);
}

describe('in the one file', () => {
  const site = useSite('file');
  const { workshop } = site;

  test("a feature is invented, tested, played by URL, handed in, and found in the instructor's report", async () => {
    const page = await site.open('?step=1');
    await askToInvent(page);
    await invent(page, 'Walls');
    await alerts(page).toContain('step15 has that name');
    await invent(page, 'Treasure');
    await verdict(page).toContain('3 passed, 0 failed');

    await follow(page, 'Tests');
    await paste(page, GEM_TESTS);
    await verdict(page).toContain('Yours is 2');
    await follow(page, 'Code');
    await paste(page, GEM.replace('+= 7', '+= 6'));
    await verdict(page).toContain('Yours is 6');
    await values(page).toContain('snake.score');
    await paste(page, GEM);
    await verdict(page).toContain('1 passed, 0 failed');
    for (const tab of ['Tests', 'Code']) {
      await follow(page, tab);
      await settled(page);
      await verdict(page).not.toContain('TypeScript');
    }

    await page.goto(site.url('?treasure&wraparound'));
    await eatTheGem(page);
    await page.goto(site.url('?preset=mine'));
    workshop.write('my-game.html', (await downloadBy(page, 'Download my game')).bytes);
    await eatTheGem(await site.open(pathToFileURL(workshop.pathOf('my-game.html')).href));

    const { name, bytes } = await handIn(page, 'Ada');
    expect(JSON.parse(strFromU8(unzipSync(bytes)['handin.json'])).handout.tests).toMatch(
      /^\w{12}$/,
    );
    const [folder, out] = ['class', 'out'].map((it) => path.join(workshop.scratch, it));
    fs.mkdirSync(folder);
    fs.writeFileSync(path.join(folder, name), bytes);
    expect(await workshop.run(['grade', folder, out, 'step1'])).toMatchObject({ code: 0 });
    await page.goto(pathToFileURL(path.join(out, 'report.html')).href);
    await page.getByText('treasure: 1 of 1 test passed').click();
    expect(await page.locator('.extras').innerText()).toMatch(/a gem scores 7[^]*score \+= 7/);

    const other = await site.open('?step=1');
    await openWork(other, bytes);
    await other.locator('.flags summary').click();
    await other.getByRole('checkbox', { name: 'treasure' }).check();
    await showsMagenta(other).toBe(true);
  });

  test('a friend opens a downloaded feature, whose faults harm no step, and removes it', async () => {
    const page = await site.open('?step=1');
    await askToInvent(page);
    await invent(page, 'treasure');
    await code(page).toContain('OwnFeature');
    await paste(page, GEM);
    const { name, bytes: buffer } = await downloadBy(page, 'Download it');

    const friend = await site.open('?step=1');
    await askToInvent(friend);
    await friend
      .getByLabel("Open a friend's feature")
      .setInputFiles({ name, mimeType: 'video/mp2t', buffer });
    await verdict(friend).toContain('1 passed, 0 failed');
    await showsMagenta(friend).toBe(true);
    await paste(friend, GEM.replace("'magenta'", "'no colour'"));
    await verdict(friend).toContain('Line 6: look should be one emoji');
    await paste(friend, `${GEM}export function gauges() {\n  return 3;\n}\n`);
    await verdict(friend).toMatch(/can be played[^]*Line 28: gauges returned 3/);
    await friend.goto(site.url('?preset=mine'));
    await expect
      .poll(() => friend.locator('.take-home').innerText())
      .toContain('treasure is left out, as it has an error on line 28');
    await friend.goto(site.url('?step=1'));
    await paste(friend, solutionText('step1'));
    await verdict(friend).toContain('Passed!');
    await friend.goto(site.url('?step=treasure'));
    await click(friend, 'Remove…');
    await click(friend, 'Yes, remove it');
    await expect.poll(() => friend.locator('.flags').textContent()).not.toContain('treasure');
  });

  test('an example is drawn, catches bugs, and one is repaired with its values once the step is solved', async () => {
    const page = await site.open('?step=hunt7');
    await verdict(page).toContain('caught 0 of 4');
    await click(page, 'Make an example');
    for (const [board, columns] of Object.entries({ Before: [0, 1, 2], After: [5, 0, 1] })) {
      const cells = page.getByRole('group', { name: board, exact: true });
      for (const x of columns) await cells.getByRole('button', { name: `(${x}, 2)` }).click();
    }
    await click(page, 'Write the test');
    await code(page).toContain('o o . . . @');
    await verdict(page).toMatch(/caught 2 of 4[^]*what the bug did[^]*stays hidden/);
    await settled(page);
    await verdict(page).not.toContain('TypeScript');

    await page.goto(site.url('?step=hunt7-bug2'));
    await alerts(page).toContain('There is no step');
    await page.goto(site.url('?step=7'));
    await paste(page, solutionText('step7'));
    await follow(page, 'Hunt its bugs');
    await click(page, 'Repair bug 2');
    await values(page).toContain('returned { x: -1, y: 1 }');
    await paste(page, solutionText('step7'));
    await follow(page, 'Back to the hunt →');
    await verdict(page).toMatch(/caught 2 of 4[^]*repaired/);
    await verdict(page).not.toContain('Repair bug 2');
  });
});

describe('under npm start', () => {
  const site = useSite();

  test('the page and the terminal share their features', async () => {
    const page = await site.open('?step=1');
    await askToInvent(page);
    await invent(page, 'from-page');
    await expect.poll(async () => (await site.workshop.run(['test', 'from-page'])).code).toBe(0);

    site.workshop.write('exercises/own/treasure.ts', GEM);
    await page.locator('.flags summary').click();
    await page.getByRole('checkbox', { name: 'treasure' }).check();
    await showsMagenta(page).toBe(true);
  });
});
