import { afterAll, expect, test } from 'vitest';
import { createRunner } from '../../src/node/runner.ts';
import { extrasIn } from '../../src/workspace/kinds.ts';
import { openQueue } from '../../src/workspace/queue.ts';
import { GEM, GEM_TESTS, storeWith } from '../support/extras.ts';

const runner = createRunner();
afterAll(() => runner.close());

test("an invention's tests run once, and both of its files get the verdict", async () => {
  const files = { 'exercises/own/treasure.ts': GEM, 'exercises/own/treasure.test.ts': GEM_TESTS };
  const store = { ...storeWith(files), watch: () => () => {} };
  const [checked, told] = [[], []];
  const check = (work, ...rest) => (checked.push(work.id), runner.check(work, ...rest));
  await openQueue({
    store,
    runner: { ...runner, check },
    atFirst: extrasIn(store),
    onChecked: ({ id }, { verdict }) => told.push([id, verdict.status]),
  }).ready;
  expect(checked).toEqual(['treasure']);
  expect(told).toEqual([
    ['treasure', 'passed'],
    ['treasure.test', 'passed'],
  ]);
});
