// Follows the worked example of docs/writing-a-step.md to the letter.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readText } from '../../src/node/project.ts';
import { contentsOf, onlyMarks, typeIn } from '../authoring/support.ts';
import { startServer } from '../support/server.ts';
import { makeWorkshop } from '../support/workshop.ts';
import { launchChromium } from './support/browsers.ts';

const workshop = makeWorkshop();
const before = contentsOf(workshop.root);
let number;

async function follow(line) {
  const { code, out } = await typeIn(workshop.root, line);
  expect(code, `${line}\n${out}`).toBe(0);
  return out;
}

beforeAll(async () => {
  const doc = readText('docs/writing-a-step.md');
  const [make, check] = [...doc.matchAll(/^```sh\n([^`]*)\n```/gm)].map(([, lines]) => lines);
  number = /step(\d+) toadstool/.exec(await follow(make))![1];
  const numbered = (text) => text.replaceAll(/(?<=[Ss]tep[ =]?|\/)30\b/g, number);
  for (const [, file, , text] of doc.matchAll(/^In `(.*)`:\n\n(`{3,})\w+\n([\s\S]*?)^\2$/gm)) {
    workshop.write(numbered(file), numbered(text));
  }
  for (const line of check.split('\n')) await follow(numbered(line));
});
afterAll(workshop.remove);

test('six files are added, and no other is edited', () => {
  const after = contentsOf(workshop.root);
  const changed = Object.keys(after).filter(
    (file) => after[file] !== before[file] && !/^\.(cache|backups)\//.test(file),
  );
  expect(changed).toEqual(Array(6).fill(expect.stringContaining(`/${number}-toadstool`)));
  for (const file of changed) expect(after[file]).toContain('toadstool');
});

test('the step is in the tests', async () => {
  expect((await workshop.run(['test', 'all'])).out).toMatch(/toadstool +not started/);
});

test('the step is in the page, with its lesson, its flag and its verdict', async () => {
  const [browser, server] = await Promise.all([launchChromium(), startServer(workshop.root)]);
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}?step=${number}`);
    await page.getByText('the score never goes below 0').first().waitFor();
    await page.locator('.steps summary').click();
    await page.locator('.step-list').waitFor();
    expect(await page.locator(`nav a[href*="step=${number}"]`).count()).toBe(1);
    expect(await page.locator('label', { hasText: 'toadstool' }).locator('input').isChecked()).toBe(
      true,
    );
    workshop.write(
      `exercises/snake/${number}-toadstool.ts`,
      workshop.read(`solutions/snake/${number}-toadstool.ts`),
    );
    await page.getByText('5 passed, 0 failed').first().waitFor();
  } finally {
    await browser.close();
    await server.stop();
  }
});

test('the step is in the grades', async () => {
  const solution = workshop.read(`solutions/snake/${number}-toadstool.ts`);
  workshop.write(`class/student-1/${number}-toadstool.ts`, solution);
  await follow('npm run grade -- class');
  const marks = onlyMarks(workshop.pathOf('grades/grades.csv'));
  expect(marks).toMatchObject({ [`step${number}`]: '3', total: '3' });
});

test('the finished step, and one of each track as `new` leaves it, lint and type-check', async () => {
  await follow('npm run new -- snake plum');
  await follow('npm run new -- simon echo');
  await follow('npm run typecheck');
  await follow('npm run lint -- features solutions exercises tests/snake tests/simon');
});
