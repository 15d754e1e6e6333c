import { expect, test } from 'vitest';
import { strokesOf } from '../../../../src/snake/page/strokes.ts';

const line = (fromX: number, toX: number, toY = 0, color = 'blue') =>
  ({ kind: 'line', from: { x: fromX, y: 0 }, to: { x: toX, y: toY }, width: 1, color }) as const;
const circle = (x: number, radius: number, y = 0, color = 'blue') =>
  ({ kind: 'circle', at: { x, y }, radius, color }) as const;

test('a straight run of lines is painted as one', () => {
  expect(strokesOf([line(0, 0), line(0, 0.5), line(0.5, 1), line(1, 2)])).toEqual(
    strokesOf([line(0, 2)]),
  );
});

test.each([
  ['a corner', line(0, 1), line(1, 1, 1)],
  ['a turn straight back', line(0, 1), line(1, 0.5)],
  ['a gap', line(0, 1), line(2, 3)],
  ['a change of colour', line(0, 1), line(1, 2, 0, 'red')],
  ['the overlap of a faint colour', line(0, 1, 0, '#0008'), line(1, 2, 0, '#0008')],
  ['the dent between two beads', circle(0, 0.4), circle(0.6, 0.4)],
  ['a dot of another size', circle(0, 0.1), circle(2, 0.2)],
])('%s is kept', (_, first, second) => {
  expect(strokesOf([first, second])).toHaveLength(2);
});

test('a tail of close circles is a few strokes, whose edge is within a pixel of theirs', () => {
  const tail = Array.from({ length: 50 }, (_, at) =>
    circle(at * 0.12, 0.37 - 0.16 * (1 - at / 50) ** 2),
  );
  const strokes = strokesOf(tail);
  expect(strokes.length).toBeLessThan(6);
  for (const { at, radius } of tail) {
    const it = strokes.find(({ to }) => to.x >= at.x);
    const along = (at.x - it.from.x) / (it.to.x - it.from.x || 1);
    expect(Math.abs(it.radius + (it.endRadius - it.radius) * along - radius)).toBeLessThan(1 / 40);
  }
});

test('dots at even gaps are one row, which ends where the gap or the way changes', () => {
  const dots = [0.3, 2.3, 4.3, 7.3].map((x) => circle(x, 0.1));
  const strokes = strokesOf([...dots, circle(7.3, 0.1, 2), circle(9.3, 0.1, 2)]);
  expect(strokes.map(({ dots: count, to }) => [count, to.x, to.y])).toEqual([
    [3, 4.3, 0],
    [2, 7.3, 2],
    [undefined, 9.3, 2],
  ]);
});
