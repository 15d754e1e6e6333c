// What the kit keeps from one file's tests to the next must not carry one student's work to another.
import { afterAll, expect, test } from 'vitest';
import { Memo } from '../../src/kit/memo.ts';
import { readBoard, bodiesIn } from '../../src/snake/kit/read-board.ts';
import { gameAsDrawn } from '../../src/snake/kit/compare-boards.ts';
import { ONLY_STEPS } from '../../src/course/catalogue.ts';
import { createRunner } from '../../src/node/runner.ts';
import { startGame } from '../../src/snake/kit/index.ts';
import { snakeKinds } from '../../src/snake/play/rules.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';

test('a result is kept for its owner and text, until too much is kept', () => {
  const [memo, owner] = [new Memo(), {}];
  let made = 0;
  const get = (text, of = owner) => memo.get(of, text, () => ++made);
  expect([get('a'), get('a'), get('b'), get('a', {})]).toEqual([1, 1, 2, 3]);
  get('x'.repeat(5_000_000));
  expect(get('a')).toBe(5);
});

test("a failure's picture, which a student's test can catch, cannot change a kept drawing", () => {
  const read = () => readBoard('o o @ A', snakeKinds(ONLY_STEPS));
  const before = structuredClone([bodiesIn(read()), read().items]);
  const { snakes, items } = gameAsDrawn(read(), startGame().state);
  for (const cell of [...snakes[0].body, items[0].at]) Reflect.set(cell, 'x', 9);
  snakes[0].body.pop();
  items[0].kind = 'wall';
  expect([bodiesIn(read()), read().items]).toEqual(before);
});

const runner = createRunner();
afterAll(() => runner.close());

test('a verdict is the same before and after other files have been compared with the solution', async () => {
  const right = solutionText('step7');
  const wrong = right.replace('x >= game.width', 'x >= game.width || x > 30');
  const verdicts = [];
  for (const text of [wrong, right, wrong, right])
    verdicts.push(await runner.check(stepNamed('step7'), { text }));
  expect(verdicts.map(({ status }) => status)).toEqual(['failed', 'passed', 'failed', 'passed']);
  expect(verdicts.slice(2)).toEqual(verdicts.slice(0, 2));
});
