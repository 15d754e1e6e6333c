import { expect, test } from 'vitest';
import { startGame } from '../../../../src/snake/kit/index.ts';
import { areaThatMatters, closeUp } from '../../../../src/snake/play/close-up.ts';

const wide = (head, apple = 100) =>
  startGame({
    width: 196,
    height: 5,
    snake: { body: [head, head - 1, head - 2].map((x) => ({ x, y: 1 })) },
    items: [{ kind: 'apple', at: { x: apple, y: 3 } }],
  }).state;

const columnsOf = (row) =>
  row.map((game) => areaThatMatters(game, row, 12)).map(({ x, width }) => [x, x + width - 1]);

test('heads that are far apart each have their own part of the board', () => {
  expect(columnsOf([wide(194), wide(2), wide(195)])).toEqual([
    [184, 195],
    [0, 11],
    [184, 195],
  ]);
});

test('pictures that differ in one place show the same part', () => {
  expect(columnsOf([wide(50), wide(51), wide(52)])).toEqual(Array(3).fill([46, 57]));
});

test('where only an item differs, the item is shown, and not the head', () => {
  const row = [wide(10, 150), wide(10, 152)];
  const part = closeUp(row[1], areaThatMatters(row[1], row, 12));
  expect(part).toMatchObject({ width: 12, height: 5, items: [{ at: { x: 6, y: 3 } }] });
});

test('a board that fits is whole, whatever has been done to its game', () => {
  const game = { ...wide(10), snakes: 7 };
  expect(areaThatMatters(game, [game], Infinity)).toEqual({ x: 0, y: 0, width: 196, height: 5 });
});
