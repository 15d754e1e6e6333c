import { afterEach, expect, test, vi } from 'vitest';
import { ClassStore } from '../../src/browser/class-store.ts';
import { FILE, oneFile } from './hosts.ts';

afterEach(() => void (vi.useRealTimers(), vi.unstubAllGlobals()));

test("another tab's unsent work is noticed while this tab waits for a server that sleeps", async () => {
  oneFile();
  vi.useFakeTimers();
  const failures = [];
  vi.stubGlobal('fetch', () => new Promise((_, reject) => failures.push(reject)));
  const news = { files: {}, isWhole: true, revision: '', member: { id: 'ada' } };
  const [idle, closed] = [1, 2].map(() => new ClassStore({ files: {} }, 'token', news));
  idle.write('.cache/hints-v1/step7', '1');
  closed.write(FILE, '// typed in the other tab');
  closed.leave();
  await vi.advanceTimersByTimeAsync(0);

  const isAllSent = idle.sendEverything();
  for (const fail of failures) fail(new TypeError('Failed to fetch'));
  expect(await isAllSent).toBe(false);
});
