import { afterAll, expect, test } from 'vitest';
import { adviceOn } from '../../src/checker/advice.ts';
import { findCause, MOST_TRIES } from '../../src/checker/try-fixes.ts';
import { inPlainWords } from '../../src/checker/type-advice.ts';
import { firstFailure } from '../../src/checker/verdict.ts';
import { disk } from '../../src/node/disk.ts';
import { createRunner } from '../../src/node/runner.ts';
import { typeErrors } from '../../src/node/type-errors.ts';
import { tryAdvice } from '../../src/workspace/try-advice.ts';
import { pastEdge, WRAPS, WRAPS_ONE_WAY } from '../support/step7.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';
import { advised } from './support.ts';

const runner = createRunner();
afterAll(() => runner.close());
const check = (text, step = 'step7') => runner.check(stepNamed(step), { text });

const adviceFor = (text, step = 'step7') => advised(runner, stepNamed(step), text);

test('a slip in a right answer is a warning, and the answer passes', async () => {
  expect(await adviceFor(pastEdge(`cell.x + 1;\n${WRAPS}`))).toMatchObject({
    verdict: { status: 'passed' },
    cause: undefined,
    remarks: [{ by: 'Warning', line: 2 }],
  });
});

test('a slip whose fix does not help is not called the cause, and does not say what to write', async () => {
  const told = await adviceFor(
    `${pastEdge(WRAPS_ONE_WAY)}function spare(a) {\nif (a = 1) return;\n}`,
  );
  const message = 'One = stores a value, and === compares.';
  expect(told).toMatchObject({ cause: undefined, remarks: [{ by: 'Warning', line: 5, message }] });
});

test('a fix that passes more tests, but breaks one that passed, is not given', async () => {
  const body = `if (cell.x = 0) return { x: 1, y: 1 };\nreturn { x: 0, y: (cell.y + game.height) % game.height };`;
  const { verdict } = await adviceFor(pastEdge(body));
  const passing = (at) => ({
    ...verdict,
    tests: verdict.tests.map((it, place) => ({
      name: it.name,
      failure: at(place) ? undefined : { message: 'No' },
    })),
  });
  const first = verdict.tests.findIndex((it) => !it.failure);
  const causeIf = (after) => findCause(pastEdge(body), verdict, '', async () => after);
  expect(await causeIf(passing((place) => place !== first))).toBeUndefined();
  expect(await causeIf(passing(() => true))).toMatchObject({ line: 2 });
});

test('the cause is the slip that matters, and is then the only message', async () => {
  const told = await adviceFor(pastEdge(`game.width - 1;\nif (cell.x = 3) return cell;\n${WRAPS}`));
  expect(told).toMatchObject({ cause: { line: 3, isSpelling: true }, remarks: [] });
  expect(told.all).toHaveLength(2);
});

test('a slip that must be mended on several lines at once is one cause', async () => {
  const text = `export function allowTurn(previous, wanted) {
if (previous = 'up') return wanted !== 'down';
if (previous = 'down') return wanted !== 'up';
if (previous = 'left') return wanted !== 'right';
return wanted !== 'left';
}`;
  const { cause } = await adviceFor(text, 'step3');
  expect(cause).toMatchObject({ line: 2, message: expect.stringContaining("previous === 'up'") });
});

test('a change of logic is told, but is not offered to be made with a click', async () => {
  const { cause } = await adviceFor(
    solutionText('step8').replace('index < ', 'index <= '),
    'step8',
  );
  expect(cause).toMatchObject({
    message: expect.stringContaining('Write index <'),
    isSpelling: undefined,
  });
});

test('trying is counted, and stops when the advice is no longer wanted', async () => {
  const text = pastEdge(`${'game.level - 1;\n'.repeat(15)}${WRAPS_ONE_WAY}`);
  const verdict = await check(text);
  const before = structuredClone(verdict);
  async function countTries(stopsAfter) {
    const stop = new AbortController();
    let tries = 0;
    const counting = {
      ...runner,
      check: (...asked) => (++tries === stopsAfter && stop.abort(), runner.check(...asked)),
    };
    await tryAdvice(disk, counting, stepNamed('step7'), { verdict, source: { text } }, stop.signal);
    return tries;
  }
  expect([await countTries(), await countTries(2)]).toEqual([MOST_TRIES.alone + 1, 2]);
  expect(verdict).toEqual(before);
});

test('a line gets one remark, though all its faults are underlined', async () => {
  const text = `export function pastEdge(cell, game) {\n${WRAPS}\n}`;
  const told = adviceOn(
    await check(text),
    { functions: [] },
    await typeErrors(stepNamed('step7'), text),
  );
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
  expect(await adviceFor(pastEdge(`${body}\n${WRAPS_ONE_WAY}`))).toMatchObject({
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
  const { remarks } = await adviceFor(text, 'step8');
  expect(remarks[0]).toMatchObject({
    line: 2,
    message: expect.stringMatching(/^crashed is made outside/),
  });
});

test('a variable that is not the reason is not named', async () => {
  const { all } = await adviceFor(`let calls = 0;\n${pastEdge(`calls++;\n${WRAPS_ONE_WAY}`)}`);
  expect(all).toEqual([]);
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
