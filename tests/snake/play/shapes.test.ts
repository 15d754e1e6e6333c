import { expect, test } from 'vitest';
import { joinLines } from '../../../src/snake/page/paint-snake.ts';

const line = (fromX: number, toX: number, toY = 0, color = 'blue') =>
  ({ kind: 'line', from: { x: fromX, y: 0 }, to: { x: toX, y: toY }, width: 1, color }) as const;

test('a straight run of lines is painted as one', () => {
  expect(joinLines([line(0, 0), line(0, 0.5), line(0.5, 1), line(1, 2)])).toEqual([line(0, 2)]);
});

test.each([
  ['a corner', line(1, 1, 1)],
  ['a turn straight back', line(1, 0.5)],
  ['a gap', line(2, 3)],
  ['a change of colour', line(1, 2, 0, 'red')],
])('%s is kept', (_, second) => {
  expect(joinLines([line(0, 1), second])).toEqual([line(0, 1), second]);
});
