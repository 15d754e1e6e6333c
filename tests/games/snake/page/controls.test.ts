import { expect, test } from 'vitest';
import { steeringOf, Swipe } from '../../../../src/snake/page/controls.ts';
import { letterOf } from '../../../../src/ui/input.ts';

/** The turns that one finger makes on its way through these points, 3 pixels at a time. */
function turnsAlong(...corners: [number, number][]) {
  const swipe = new Swipe({ x: 0, y: 0 });
  const turns = corners.flatMap(([toX, toY], index) => {
    const [x, y] = corners[index - 1] ?? [0, 0];
    const count = Math.ceil(Math.hypot(toX - x, toY - y) / 3);
    return Array.from({ length: count }, (_, part) => (part + 1) / count).flatMap(
      (share) => swipe.moveTo({ x: x + (toX - x) * share, y: y + (toY - y) * share }) ?? [],
    );
  });
  return { turns, isTap: swipe.isTap };
}

test('the keys in the WASD position steer, whatever letters they carry', () => {
  expect(steeringOf({ key: 'z', code: 'KeyW' })).toEqual({ player: 2, direction: 'up' });
  expect(steeringOf({ key: 'w', code: 'KeyZ' })).toBeUndefined();
});

test("the number pad's arrows are arrows", () => {
  const key = { key: 'ArrowLeft', code: 'Numpad4' };
  expect(steeringOf(key)).toEqual({ player: 1, direction: 'left' });
});

test('shortcuts go by letter, in any case, and by place in another alphabet', () => {
  expect(letterOf({ key: 'M', code: 'Semicolon' })).toBe('m');
  expect(letterOf({ key: 'з', code: 'KeyP' })).toBe('p');
});

test('one drag can make several turns, each once', () => {
  expect(turnsAlong([100, 5], [104, 90], [10, 85]).turns).toEqual(['right', 'down', 'left']);
});

test('a diagonal drag is one turn, and not a zigzag', () => {
  expect(turnsAlong([50, 48], [98, 100], [150, 148]).turns).toEqual(['right']);
});

test('a finger that barely moves has tapped', () => {
  expect(turnsAlong([6, 4])).toEqual({ turns: [], isTap: true });
});
