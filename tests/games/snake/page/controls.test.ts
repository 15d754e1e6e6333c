import { describe, expect, test } from 'vitest';
import { Fingers, REACTION_MS, steeringOf, Swipe } from '../../../../src/snake/page/controls.ts';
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

describe('a card that stops the game at 1000 ms', () => {
  function fingerDownAt(timeMs: number, canTap = true) {
    const fingers = new Fingers();
    const down = () => fingers.down(7, { at: { x: 0, y: 0 }, timeMs, player: 2, canTap });
    if (timeMs < 1000) down();
    fingers.noteCard('lost', 1000);
    if (timeMs >= 1000) down();
    fingers.noteCard('lost', 5000);
    return fingers;
  }

  test.each([0, 990, 1000 + REACTION_MS - 1])('takes no touch that began at %i ms', (timeMs) => {
    expect(fingerDownAt(timeMs).up(7)).toBe('too early');
    expect(fingerDownAt(timeMs).move(7, { x: 50, y: 0 })).toBeUndefined();
  });

  test('takes a later tap or swipe, but a tap on a button is the button’s', () => {
    const later = 1000 + REACTION_MS;
    expect(fingerDownAt(later).up(7)).toBe('tap');
    expect(fingerDownAt(later, false).up(7)).toBeUndefined();
    expect(fingerDownAt(later).move(7, { x: 50, y: 0 })).toEqual({ player: 2, direction: 'right' });
  });

  test('holds nothing back once it has gone', () => {
    const fingers = fingerDownAt(1100);
    fingers.noteCard(undefined, 1200);
    expect(fingers.move(7, { x: 0, y: 50 })?.direction).toBe('down');
  });
});
