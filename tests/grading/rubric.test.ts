import { expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { pointsFor, sum } from '../../src/grading/marking/rubric.ts';
import { disk } from '../../src/node/disk.ts';
import { compileSource } from '../../src/sandbox/compile/compile.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { filesWithNoWork } from '../../src/workspace/free-tests.ts';

// One letter for each test: p passed, f failed, and a capital if it is free.
test.each([
  [3, 'ppp', 3],
  [3, 'PPpf', 1.5],
  [3, 'PPff', 0],
  [3, 'Fpp', 2],
  [3, 'PP', 0],
  [1, 'ppf', 0.67],
  [0.01, 'pppf', 0],
  [0.125, 'p', 0.125],
  [0, 'pf', 0],
])('of %d points, %s earns %d', (worth, letters, points) => {
  const tests = letters.split('').map((it) => ({ isPassed: /p/i.test(it), isFree: it < 'a' }));
  expect(pointsFor(worth, tests)).toBe(points);
});

test('a total has no stray decimals', () => {
  expect(sum([0.1, 0.2])).toBe(0.3);
});

test('functions with a task are emptied one at a time, and all functions together', () => {
  const file = (a, b, c) =>
    `function a(): { x: number } {\n${a}}\nexport function b() {\n${b}}\nexport function c() {\n${c}}\n`;
  const files = filesWithNoWork(file('  one();\n', '  two();\n', '  // TODO\n  todo();\n'));
  const calls = files.map((text) => text.match(/\w+(?=\(\);)/g) ?? []);
  expect(calls).toEqual([['one', 'two', 'todo'], ['one', 'two'], []]);
});

test('every starter still compiles when it is emptied', () => {
  for (const step of steps) {
    const files = filesWithNoWork(starterOf(disk, step));
    const functions = files.map((text) => Object.keys(compileSource(step, { text }).lines));
    for (const names of functions)
      expect(names).toEqual(expect.arrayContaining(step.feature.hooks));
  }
});
