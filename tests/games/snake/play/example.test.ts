import { afterAll, expect, test } from 'vitest';
import { firstFailure } from '../../../../src/checker/verdict.ts';
import { ONLY_STEPS } from '../../../../src/course/catalogue.ts';
import { hunts } from '../../../../src/kinds/hunt/hunts.ts';
import { createRunner } from '../../../../src/node/runner.ts';
import {
  BLANK_DRAWING,
  boardAfter,
  testOf,
  withClickAfter,
  withItemAt,
  withSnakeAt,
} from '../../../../src/snake/play/example.ts';
import { testsFor } from '../../../support/extras.ts';

const runner = createRunner();
afterAll(() => runner.close());

const cells = (text) => text.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }));
const snake = (text, items = []) => ({ body: cells(text), items });
const apple = [{ kind: 'apple', at: { x: 3, y: 1 } }];

test.each([
  ['hunt7', { before: snake('01 11'), after: snake('51 01') }],
  ['hunt8', { before: snake('11 21 20 10 00 01'), key: 'up' }],
  ['hunt2', { before: snake('21 11', apple), after: snake('31 21'), score: 1, kinds: ['apple'] }],
])('a true drawing for %s is written as a true test', async (id, drawn) => {
  const hunt = hunts.find((it) => it.id === id);
  const name = "it's \\ `odd`";
  const text = testsFor(hunt.flag, testOf(ONLY_STEPS, { name, ticks: 1, kinds: [], ...drawn }));
  const verdict = await runner.check(hunt, { text }, { kind: 'hunt', given: [] });
  expect(firstFailure(verdict)).toBeUndefined();
  expect(verdict.tests[0].name).toBe(name);
});

test('a click adds to the snake, cuts it or begins it again, and puts or takes an item', () => {
  const [drawn, far] = [snake('11 21', apple), { x: 5, y: 4 }];
  expect(withSnakeAt(drawn, apple[0].at, true)).toEqual(snake('11 21 31'));
  expect(withSnakeAt(drawn, { x: 2, y: 1 }, true).body).toEqual(cells('11'));
  expect(withSnakeAt(drawn, far, true).body).toEqual([far]);
  expect(withSnakeAt(drawn, far, false).body).toEqual(cells('11 21 54'));
  expect(withItemAt(drawn, apple[0].at, 'apple').items).toEqual([]);
  expect(withItemAt(drawn, apple[0].at, 'wall').items).toEqual([{ ...apple[0], kind: 'wall' }]);
});

test('the second board follows the first, and lacks the apples that the snake eats', () => {
  const drawing = { ...BLANK_DRAWING, before: snake('21 11', apple) };
  expect(boardAfter(drawing).items).toEqual([]);
  expect(boardAfter({ ...drawing, key: 'up' }).items).toEqual(apple);
  const farther = { ...drawing, before: snake('11 01', apple), bodyAfter: cells('51 41') };
  expect(boardAfter(farther).items).toEqual(apple);
  expect(boardAfter({ ...farther, ticks: 4 }).items).toEqual([]);
  const wall = { kind: 'wall', at: { x: 2, y: 1 } };
  const walled = { ...farther, before: snake('11 01', [wall, ...apple]), ticks: 4 };
  expect(boardAfter(walled).items).toEqual([wall, ...apple]);
});

test('a click on the second board overrules it, and a snake that is cut uncovers an item', () => {
  const drawing = { ...BLANK_DRAWING, before: snake('21 11', apple) };
  const { at } = apple[0];
  expect(boardAfter(withClickAfter(drawing, at, 'apple')).items).toEqual(apple);
  const turning = { ...drawing, key: 'up' };
  expect(boardAfter(withClickAfter(turning, at, 'apple')).items).toEqual([]);
  const covered = withClickAfter(turning, at);
  expect(boardAfter(covered)).toEqual(snake('31'));
  expect(boardAfter(withClickAfter(covered, at)).items).toEqual(apple);
});
