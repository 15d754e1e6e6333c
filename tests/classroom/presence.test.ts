import { afterEach, expect, test, vi } from 'vitest';
import { Presence } from '../../src/classroom/presence.ts';
import { PLACE } from './support.ts';

afterEach(() => void vi.useRealTimers());

test('the minutes count from the last test that had never passed, within one lesson', async () => {
  vi.useFakeTimers();
  const presence = new Presence({ writeRecord: async () => {} }, 'home');
  const after = async (minutes, place = {}) => {
    vi.advanceTimersByTime(minutes * 60_000);
    await presence.hear({ ...PLACE, ...place });
    return presence.seen.sinceFurther;
  };
  expect(await after(0)).toBe(0);
  expect(await after(4, { passed: 0 })).toBe(4);
  expect(await after(3, { passed: 2 })).toBe(7);
  expect(await after(1, { work: 'step8', status: 'not-started', passed: 3 })).toBe(8);
  expect(await after(1, { passed: 3 })).toBe(0);
  await presence.setHelp({ askedAt: Date.now() });

  vi.advanceTimersByTime(2 * 60_000);
  expect([presence.seen.isAway, Boolean(presence.help)]).toEqual([true, true]);
  expect(await after(7 * 24 * 60, { passed: 3 })).toBe(0);
  expect([presence.seen.isAway, presence.help]).toEqual([undefined, undefined]);
});
