import { expect, test } from 'vitest';
import { forMany } from '../../src/kit/cases.ts';

function casesOf(count) {
  const cases = [];
  forMany((any) => cases.push([any.number(5, 900), any.oneOf(['a', 'b', 'c'])]), count);
  return cases;
}

test('the cases are the same each time, and meet both ends and every entry', () => {
  const cases = casesOf(9);
  expect(cases).toEqual(casesOf(9));
  expect(cases).toHaveLength(9);
  expect(cases.flat()).toEqual(expect.arrayContaining([5, 900, 'a', 'b', 'c']));
});

test('a failure is shrunk, even where one number sets the range of the next', () => {
  const rule = (any) => {
    const width = any.number(1, 5000);
    const x = any.number(0, width - 1);
    if (x >= 137) throw new Error(`${x} of ${width}, ${any.oneOf(['first', 'second'])}`);
  };
  expect(() => forMany(rule)).toThrow('137 of 138, first');
});
