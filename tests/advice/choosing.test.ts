import { afterAll, expect, test } from 'vitest';
import { adviceOn } from '../../src/checker/advice.ts';
import { inPlainWords } from '../../src/checker/type-advice.ts';
import { firstFailure } from '../../src/checker/verdict.ts';
import { createRunner } from '../../src/node/runner.ts';
import { typeErrors } from '../../src/node/type-errors.ts';
import { pastEdge, WRAPS, WRAPS_ONE_WAY } from '../support/step7.ts';
import { stepNamed } from '../support/workshop.ts';

const runner = createRunner();
afterAll(() => runner.close());
const check = (text, step = 'step7') => runner.check(stepNamed(step), { text });

test('a slip in a right answer is a warning, and the answer passes', async () => {
  const verdict = await check(pastEdge(`cell.x + 1;\n${WRAPS}`));
  expect(verdict.status).toBe('passed');
  expect(adviceOn(verdict)).toMatchObject({
    cause: undefined,
    remarks: [{ by: 'Warning', line: 2 }],
  });
});

test('a slip in a function that never ran is not called the cause', async () => {
  const told = adviceOn(
    await check(`${pastEdge(WRAPS_ONE_WAY)}function spare(a) {\nif (a = 1) return;\n}`),
  );
  expect(told).toMatchObject({ cause: undefined, remarks: [{ by: 'Warning', line: 5 }] });
});

test('a cause is the only message, however many slips there are', async () => {
  const told = adviceOn(await check(pastEdge(`cell.x + 1;\ncell.y + 1;\nreturn cell;`)));
  expect(told).toMatchObject({ cause: { line: 2 }, remarks: [] });
  expect(told.all).toHaveLength(2);
});

test('a line gets one remark, though all its faults are underlined', async () => {
  const text = `export function pastEdge(cell, game) {\n${WRAPS}\n}`;
  const told = adviceOn(await check(text), await typeErrors(stepNamed('step7'), text));
  expect([told.remarks.length, told.all.length]).toEqual([1, 2]);
});

test.each([
  [
    'a place past the end that is checked for',
    `const far = game.snakes[5];\nif (far) return cell;`,
  ],
  ['a field that is only sometimes there', `if (game.winner || game.snakes[0].crash) return cell;`],
  [
    'asking for the very same cell, beside comparing fields',
    `const c = { ...cell };\nif (c !== cell && c.x !== cell.x) return cell;`,
  ],
])('%s is not blamed for an error of logic', async (_name, body) => {
  expect(adviceOn(await check(pastEdge(`${body}\n${WRAPS_ONE_WAY}`)))).toMatchObject({
    cause: undefined,
    all: [],
  });
});

test('a variable that one test leaves set for the next is named', async () => {
  const text = `import { kill, sameCell } from '#snake';
let crashed = false;
export function checkCrash(game, snake) {
  for (const part of snake.body.slice(1)) if (sameCell(part, snake.body[0])) crashed = true;
  if (crashed) kill(snake, 'Ouch');
}`;
  const { cause } = adviceOn(await check(text, 'step8'));
  expect(cause).toMatchObject({
    line: 2,
    message: expect.stringMatching(/^crashed is made outside/),
  });
});

test('a variable that is not the reason is not named', async () => {
  expect(
    adviceOn(await check(`let calls = 0;\n${pastEdge(`calls++;\n${WRAPS_ONE_WAY}`)}`)).cause,
  ).toBeUndefined();
});

test.each([
  ["throw 'boom';", 3, /boom/],
  ['return {\nx: 0,\ny: JSON.parse("{"),\n};', 5, /In pastEdge/],
  ['const same = (a) => a;\nreturn JSON.parse(same("{"));', 4, /In pastEdge/],
  ['if (cell.x % 5 = 0) return cell;', 3, /= stores a value. To compare, write ===/],
  ["const word = 'apple’;", 3, /U\+2019.*curly quote/],
  ['let a = 1;\u200B', 3, /zero-width space \(U\+200B\)/],
  ['const { x } = game.snakes[3];', 3, /game.snakes\[3\] is undefined/],
  ['if (cell) return 5;', 3, /returned 5/],
])('%j is blamed on its own line', async (body, line, message) => {
  const { fault } = firstFailure(await check(pastEdge(`\n${body}`))).failure;
  expect(fault).toMatchObject({ line, message: expect.stringMatching(message) });
});

test.each([
  ['const n: number = cell;', 'A number is needed here, but this gives a Cell.'],
  ['game.snakes.find((it) => it.alive).score;', /may be undefined here/],
  ['step(cell, 3);', 'This function needs a Direction in this place, but 3 is a number.'],
  ['step(cell);', 'This call is given the wrong number of values: it takes 2-3, and has 1.'],
  ['cell * 2;', /^cell is not a number/],
  ['if (cell.x === "a") return;', /^This compares a number with a piece of text/],
  ['function twice(n) { return n; }', /^Give n a type(?!.*\bn:)/],
  ['function down(n: number) { return n ? down(n - 1) + 1 : 0; }', /^down calls itself/],
])('TypeScript on %s is put plainly', async (line, words) => {
  const text = `import { step, type Cell, type Game } from '#snake';\nexport function f(cell: Cell, game: Game) {\n${line}\n}`;
  const [problem] = await typeErrors(stepNamed('step7'), text);
  expect(inPlainWords(problem)).toMatchObject({ line: 3, message: expect.stringMatching(words) });
});
