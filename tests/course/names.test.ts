import { expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { stepsNamed } from '../../src/course/step-names.ts';

const ids = (...words) => stepsNamed(words).map((step) => step.id);

test.each([
  ['step3'],
  ['Step03'],
  ['step 3'],
  ['step', '3'],
  ['3'],
  ['no-reverse'],
  ['03-no-reverse.ts'],
  [String.raw`C:\My Projects\exercises\snake\03-no-reverse.ts`],
])('%s names step 3', (...words) => {
  expect(ids(...words)).toEqual(['step3']);
});

test('several steps may be named, and each counts once', () => {
  expect(ids('step', '1', 'Simon', '2', 'step10,', '1')).toEqual(['step1', 'simon2', 'step10']);
});

test.each([
  ['stpe3', 'step3'],
  ['wrap', 'wraparound'],
])('%s is refused, with %s offered', (typed, offered) => {
  expect(() => ids(typed)).toThrow(`There is no step "${typed}". Did you mean ${offered}?`);
});

test.each(['simon99', '-1', 'banana'])('%s is near no step, so the steps are listed', (typed) => {
  const last = steps.findLast(({ track }) => track.name === 'simon').id;
  expect(() => ids(typed)).toThrow(new RegExp(`The steps are step0 to .* simon0 to ${last}\\.$`));
});
