import { afterAll, expect, test } from 'vitest';
import { firstFailure } from '../../src/checker/verdict.ts';
import { createRunner } from '../../src/node/runner.ts';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';
import { FAILING, PASSING } from './cases.ts';

const runner = createRunner();
afterAll(() => runner.close());

const check = (text, step = 'step7') => runner.check(stepNamed(step), { text });

test.each(Object.entries(PASSING))('a right answer passes with %s', async (_, text) => {
  expect(firstFailure(await check(text))?.failure.message).toBeUndefined();
});

test.each(Object.entries(FAILING))(
  '%s: fails, and harms no later file',
  async (_, [text, says]) => {
    const { message, fault } = firstFailure(await check(text)).failure;
    expect(message).toMatch(says);
    expect(fault.kind).not.toBe('timeout');
    for (const step of ['step5', 'step8']) {
      expect((await check(solutionText(step), step)).status).toBe('passed');
    }
  },
);

test('what a file does to its own Math, console and Date is gone for the next', async () => {
  await check(`Math.left = console.left = Date.left = process.left = 1;\n${pastEdge(WRAPS)}`);
  const probe = `if (Math.left || console.left || Date.left || process.left) return cell;\n${WRAPS}`;
  expect((await check(pastEdge(probe))).status).toBe('passed');
});

test('tests that had passed before a regex ran away still count as passed', async () => {
  const verdict = await check(
    pastEdge(`if (cell.y < 0)\n/(a+)+$/.test('${'a'.repeat(60)}!');\n${WRAPS}`),
  );
  expect(verdict.fault).toMatchObject({ kind: 'timeout', line: 3 });
  expect([verdict.tests[0].failure, verdict.tests.at(-1).failure?.fault.kind]).toEqual([
    undefined,
    'timeout',
  ]);
});
