import { afterAll, describe, expect, test } from 'vitest';
import { decodeText } from '../../src/base/text.ts';
import { firstFailure, logOf } from '../../src/checker/verdict.ts';
import { disk } from '../../src/node/disk.ts';
import { createRunner } from '../../src/node/runner.ts';
import { checkExercise, starterOf } from '../../src/workspace/files.ts';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { stepNamed } from '../support/workshop.ts';

const runner = createRunner();
afterAll(() => runner.close());

const check = (text, step = 'step7') => runner.check(stepNamed(step), { text });
const complaint = async (text, step = 'step7') =>
  firstFailure(await check(text, step))?.failure.message;
const AT_LINE = 'exercises/snake/07-wraparound.ts:';

describe('a right answer', () => {
  test('passes with a console.log in it, and the log is kept', async () => {
    const verdict = await check(pastEdge(`console.log('at', cell);\n${WRAPS}`));
    expect(verdict.status).toBe('passed');
    expect(logOf(verdict)).toEqual(['at { x: 5, y: 1 }']);
  });

  test('passes whatever shape its loops and functions have', async () => {
    const shapes = `let n = 0; do n++; while (n < 3); for (;;) break; while (n) n--
      outer: for (const a of [1]) for (const b in { a }) continue outer;
      const f = () => () => ({ r: /a/ }); if (!f()().r.test('a')) return cell;
      function empty(){}empty();`;
    expect(await complaint(pastEdge(`${shapes}\n${WRAPS}`))).toBeUndefined();
  });

  const text = `// José\n${pastEdge(WRAPS)}`;
  const utf16 = Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  test.each([
    ['CRLF and a BOM', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', utf16],
    ['UTF-16 big-endian', Buffer.from(utf16).swap16()],
    ['UTF-8 with the line ends of an old Mac', Buffer.from(text.replaceAll('\n', '\r'))],
  ])('reads the same when saved as %s', (_name, bytes) => {
    expect(decodeText(bytes)).toBe(text);
  });

  const inWindows1252 = (code: string) => decodeText(Buffer.from(pastEdge(code), 'latin1'));
  test('passes in Windows-1252, with accents in a comment and a string', async () => {
    const code = `// José\nconsole.log('café', "é");\n${WRAPS} // olé`;
    expect(await complaint(inWindows1252(code))).toBeUndefined();
  });

  test.each([
    ['an accent in a name', inWindows1252(`const größe = 1;\n${WRAPS}`)],
    ['curly quotes', inWindows1252(`console.log(\x93hello\x94);\n${WRAPS}`)],
    ['UTF-16 with no mark', decodeText(Buffer.from(pastEdge(WRAPS), 'utf16le'))],
  ])('is told to be saved as UTF-8, when %s cannot be read', async (_name, damaged) => {
    expect(JSON.stringify(await complaint(damaged))).toContain('save the file as UTF-8');
  });
});

test('an untouched starter is not started', async () => {
  const step = stepNamed('step7');
  const verdict = await checkExercise(disk, runner, step, { text: starterOf(disk, step) });
  expect(verdict.status).toBe('not-started');
});

test.each([
  ['returns nothing', '', /1: pastEdge returned nothing.*should return a cell on the board/],
  ['returns NaN', 'return { x: NaN, y: 1 };', /2: pastEdge returned \{ x: NaN, y: 1 \}/],
  ['returns a cell off the grid', 'return { x: 99, y: 1 };', /2: pastEdge returned \{ x: 99/],
  [
    'breaks the game',
    `game.snakes[0].score = NaN;\n${WRAPS}`,
    /1: pastEdge left snake.score as NaN/,
  ],
  ['throws', '\nreturn game.snakes[5].body;', /3: In pastEdge: the value in front of .body/],
  ['throws what is no error', 'throw null;', /2: In pastEdge: null/],
  ['forgets an import', 'return step(cell, "up");', /2: .*not in the import from '#snake'/],
  ['has a syntax error', '\n\nreturn cell cell;', /4: Typing mistake/],
  ['forgets const', 'answer = cell;', /2: .*answer is not defined.*const or let/],
  ['writes => for >=', 'if (cell.x => 5) return cell;', /2: Typing mistake.*written >=/],
  ['writes If', 'If (cell) { return cell; }', /2: Typing mistake.*Write if with a small letter/],
  ['writes Return', 'Return cell;', /2: Typing mistake.*Write return with a small letter/],
  ['has an apostrophe in text', "console.log('It's me');", /2: Typing mistake.*Put " at both ends/],
  ['misspells true', 'if (tru) return cell;', /2: .*tru is not defined. The nearest name is true/],
  ['writes False', 'if (False) return cell;', /2: .*The nearest name is false/],
  ['writes math', 'math.floor(1);', /2: .*The nearest name is Math/],
  ['lacks a brace', 'if (cell) {', /2: Typing mistake.*\} is missing/],
  ['loops for ever', '\nwhile (true) {}', /3: This loop ran too long/],
  [
    'loops for ever round a loop that ends',
    'for (;;) {\nfor (let i = 0; i < 9; i++) {} }',
    /2: This loop/,
  ],
  ['catches the guard', 'while (true) { try { for (;;); } catch {} }', /2: This loop ran too long/],
  ['recurses for ever', 'return pastEdge(cell, game);', /[12]: The calls here go too deep/],
  [
    'recurses too widely',
    'const f = (n) => n ? f(n - 1) + f(n - 1) : 1;\nf(99);',
    /2: .*called too many times/,
  ],
  ['exits', '\nprocess.exit(0);', /3: .*process.exit\(\) would stop/],
  ['sets a timer', 'setTimeout(() => {}, 1);', /2: .*Timers/],
  ['runs a runaway regex', `\n/(a+)+$/.test('${'a'.repeat(60)}!');`, /3: .*ran for seconds/],
])('a function that %s fails with file and line', async (_name, body, message) => {
  const said = await complaint(pastEdge(body));
  expect(said).toMatch(new RegExp(`^${AT_LINE}${message.source}`));
  expect(said).not.toMatch(/\bat .*src[\\/]/);
  expect(await complaint(pastEdge(WRAPS))).toBeUndefined();
});

test.each([
  ['misspells the export', 'export function pastedge() {}', /named pastEdge. It exports pastedge/],
  ['forgets export', 'function pastEdge() {}', /Write export/],
  ['is empty', '', /export function pastEdge\(/],
  [
    'imports a solution',
    `export * from '../../solutions/snake/07-wraparound.ts';`,
    /1: .*from solutions\//,
  ],
  [
    'imports one and never uses it',
    `import { a } from '../../solutions/x';\n${pastEdge(WRAPS)}`,
    /from solutions\//,
  ],
  ['imports Node', `import fs from 'node:fs';`, /only from '#snake'/],
  ['imports later', `import('node:fs');`, /only from '#snake'/],
  [
    'misspells a helper',
    `import { stap } from '#snake';\n${pastEdge('stap();')}`,
    /no stap. Did you mean step/,
  ],
  ['loops before it exports', 'while (true) {}', /1: This loop ran too long/],
  [
    'loops round a slow helper',
    `import { freeCells } from '#snake';\n${pastEdge('for (;;) for (const c of freeCells(game));')}`,
    /3: This loop/,
  ],
])('a file that %s fails, saying why', async (_name, text, message) => {
  expect(await complaint(text)).toMatch(message);
});

test('a constant does not pass', async () => {
  expect((await check(pastEdge('return { x: 0, y: 1 };'))).status).toBe('failed');
});

test('logging in an endless loop is capped', async () => {
  expect(logOf(await check(pastEdge('while (true) console.log(cell);')))).toHaveLength(21);
});

test('a file that eats all the memory fails, and the next is checked as usual', async () => {
  const hog = 'const all = []; while (true) all.push(new Array(9e6).fill(1.5));';
  expect((await check(pastEdge(hog))).tests.map((it) => it.failure.fault.kind)).toContain(
    'runaway',
  );
  expect(await complaint(pastEdge(WRAPS))).toBeUndefined();
});

test('what one file does to its globals does not reach the next', async () => {
  await check(`Array.prototype.map = null; globalThis.left = 1;\n${pastEdge(WRAPS)}`);
  const probe = `if (globalThis.left || ![].map) return cell;\n${WRAPS}`;
  expect(await complaint(pastEdge(probe))).toBeUndefined();
});
