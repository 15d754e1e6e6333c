import { afterAll, expect, test } from 'vitest';
import { traceReport } from '../../src/cli/trace-report.ts';
import { createRunner } from '../../src/node/runner.ts';
import { WATCHED } from '../sandbox/cases.ts';
import { pastEdge, WRAPS, WRAPS_ONE_WAY } from '../support/step7.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';

const runner = createRunner();
afterAll(() => runner.close());

async function traced(id, text, picked = {}) {
  const step = stepNamed(id);
  const verdict = await runner.check(step, { text });
  const trace = await runner.trace(
    verdict,
    Math.max(
      0,
      verdict.tests.findIndex((it) => it.failure),
    ),
  );
  return { verdict, trace, printed: traceReport(trace, picked).replaceAll(/ +/g, ' ') };
}

test('each line says what was given, stored, asked and returned, or that it did not run', async () => {
  const { printed } = await traced(
    'step7',
    pastEdge(`let x = cell.x;\nif (x > game.width) {\nx = 0;\n}\nx++;\nreturn cell;`),
  );
  expect(printed).toContain('cell = { x: 5, y: 1 }, game = { width: 5, height: 3, … }');
  expect(printed).toContain('let x = cell.x; │ x = 5');
  expect(printed).toContain('│ 5 > 5 is false');
  expect(printed).toContain('x = 0; │ did not run');
  expect(printed).toContain('x++; │ x = 6');
  expect(printed).toContain('│ returned { x: 5, y: 1 }');
});

test('it opens on the call that went wrong, though a random one comes after it', async () => {
  const { printed } = await traced(
    'step2',
    solutionText('step2').replace('score += 1', 'score += 2'),
  );
  expect(printed).toMatch(/^Call \d+ of \d+: onEnter/);
  expect(printed).toContain('snake.score: 0 → 2');
  expect(printed).toContain("game.items lost { kind: 'apple'");
});

test('a loop opens on the round that changed the game, and another can be picked', async () => {
  const text = solutionText('step8').replace('index = 1', 'index = 0');
  expect((await traced('step8', text)).printed).toMatch(
    /round 1 of 3: index = 0\n.* is true\n.*snake.alive: true → false/,
  );
  expect((await traced('step8', text, { round: 3 })).printed).toMatch(
    /round 3 of 3: index = 2; ends: 3 < 3 is false\n.* is false\n.*did not run/,
  );
});

test('an endless loop shows its first rounds, within a bound', async () => {
  const { trace, printed } = await traced(
    'step7',
    pastEdge(`let n = 0;\nwhile (n >= 0) {\nn += 2;\n}`),
  );
  expect(printed).toContain('round 1 of many; 0 >= 0 is true; was stopped');
  expect(printed).toContain('round 3: 4 >= 0 is true; n = 6');
  expect(JSON.stringify(trace).length).toBeLessThan(60_000);
});

test('a function that is called many times shows one call, with what it logged', async () => {
  const { printed } = await traced(
    'step7',
    pastEdge(`[7, 8].forEach((n) => {\nconsole.log('n is', n);\n});\n${WRAPS_ONE_WAY}`),
  );
  expect(printed).toContain('call 2 of 2: n = 8');
  expect(printed).toContain('logged n is 8');
});

test('values that cannot be looked at harm neither the trace nor the next verdict', async () => {
  const odd = `const loop: any = {};\nloop.self = loop;\nconst sly = { get x() { throw 1; } };\n${WRAPS}`;
  const { verdict, printed } = await traced('step7', pastEdge(odd));
  expect(verdict.status).toBe('passed');
  expect(printed).toContain('loop = {}');
  expect((await runner.check(stepNamed('step7'), { text: pastEdge(odd) })).tests).toEqual(
    verdict.tests,
  );
});

test.each(WATCHED)('recording runs no getter, trap or toString of its own: %s', async (_, text) => {
  const { trace } = await traced('step7', text);
  const words = trace.calls.flatMap(({ moments }) => moments.map((it) => it.words[0]));
  expect(words).toContain('runs = ');
  expect(JSON.stringify(trace.calls)).not.toContain('went wrong here');
});

test('comparing a call with the solution runs no getter of the result', async () => {
  const { trace } = await traced(
    'step7',
    `let reads = 0;\n${pastEdge('console.log(reads);\nreturn { x: 0, y: 0, get z() { return ++reads; } };')}`,
  );
  const logged = trace.calls.flatMap(({ moments }) => moments.filter((it) => it.kind === 'log'));
  expect(logged.length).toBeGreaterThan(0);
  for (const { words } of logged) expect(words).toEqual(['logged 0']);
});

test('a generated failure is traced on its shrunk case', async () => {
  const { verdict, printed } = await traced(
    'step7',
    solutionText('step7').replace('x >= game.width', 'x >= game.width || x > 30'),
  );
  const [{ state }] = verdict.tests.find((it) => it.failure).failure.pictures;
  expect(printed).toContain(`game = { width: ${state.width}, height: ${state.height}`);
});

test.each([
  [`'x is %d', cell.x`, 'x is 5'],
  [`'%s: %i, %f%%', 'a', 2.7, '1.5em', cell`, 'a: 2, 1.5% { x: 5, y: 1 }'],
  [`'%o and %s', cell`, '{ x: 5, y: 1 } and %s'],
  [`'%cred', 'color: red'`, 'red'],
  [`'%d', 'five'`, 'NaN'],
  [`'100%% %d'`, '100%% %d'],
  [`'x % 5 is', 0`, 'x % 5 is 0'],
  [`1, '%d', 2`, '1 %d 2'],
])('console.log(%s) is filled in as a browser does it', async (values, words) => {
  const { verdict, printed } = await traced('step7', pastEdge(`console.log(${values});\n${WRAPS}`));
  expect(verdict.tests[0].log[0]).toBe(words);
  expect(printed).toContain(`logged ${words}\n`);
});

test.each([
  ['let n = 0;\nconst bump = () => {\nn++;\n};', 'bump();', 'ran'],
  ['const o = { n: 0 };\nfunction grow(it) {\nit.n += 1;\n}', 'grow(o);', 'ran'],
  ['function score() {\ngame.snakes[0].score += 1;\n}', 'score();', 'ran'],
  ['const o = { list: [] };', 'o.list.push(7);', 'o.list = [7]'],
  ['const seen = new Set();', 'seen.add(7);', 'seen = Set [7]'],
  ['const list = [1, 2];', 'list.slice(1);', 'gave [2], which was not kept'],
  ['', 'game.nothing;', 'did not change the game'],
])('after %j, %s is not said to have changed nothing', async (before, line, words) => {
  const { printed } = await traced('step7', pastEdge(`${before}\n${line}\n${WRAPS}`));
  expect(printed).toContain(`${line} │ ${words}\n`);
});

test.each([
  ['function deep() {\nreturn game.no.way;\n}\nconst a = deep();', 'const a = deep();'],
  ["try {\nthrow new Error('no');\n} catch {}", "throw new Error('no');"],
  ['try {\ngame.no.way();\n} catch {}', 'game.no.way();'],
])('in %j, %s ran, and is not said not to have', async (body, line) => {
  const { printed } = await traced('step7', pastEdge(`${body}\n${WRAPS}`));
  expect(printed).toContain(`${line}\n`);
});

test('a function that is called after a loop is no part of its last round', async () => {
  const body = `const one = () => 1;\nfor (const n of [1, 2]) {\nconst m = n;\n}\nconst a = one();`;
  const { printed } = await traced('step7', pastEdge(`${body}\n${WRAPS}`), { round: 1 });
  expect(printed).toContain('() => 1; │ returned 1');
  expect(printed).toContain('const m = n; │ m = 1');
});

test('a trace has the pictures of its own test, which the verdict has only for the first', async () => {
  const { verdict } = await traced('step7', pastEdge('return cell;'));
  const at = verdict.tests.findLastIndex((it) => it.failure);
  const { failure } = await runner.trace(verdict, at);
  expect(verdict.tests[at].failure.pictures).toBeUndefined();
  expect(failure.message).toBe(verdict.tests[at].failure.message);
  expect(failure.pictures.length).toBeGreaterThan(0);
});
