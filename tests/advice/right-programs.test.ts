import { afterAll, expect, test } from 'vitest';
import { createRunner } from '../../src/node/runner.ts';
import { RIGHT_PROGRAMS } from './right-programs.ts';
import { advised, workNamed } from './support.ts';

const runner = createRunner();
afterAll(() => runner.close());

test.each(RIGHT_PROGRAMS)('$step with $style passes with no warning', async ({ step, text }) => {
  const { verdict, all } = await advised(runner, workNamed(step), text);
  expect(verdict.tests.find((it) => it.failure)?.failure.message).toBeUndefined();
  expect(all.map((it) => it.message)).toEqual([]);
});
