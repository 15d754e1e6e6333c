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
  ['simon99', steps.findLast(({ track }) => track.name === 'simon').id],
])('%s is refused, with %s offered', (typed, offered) => {
  expect(() => ids(typed)).toThrow(`There is no step "${typed}". Did you mean ${offered}?`);
});
