import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Guesses } from '../../src/classroom/guesses.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const [right, wrong] = [() => 'in', () => undefined];

/** Guesses from one address, on several connections, each as fast as it is answered. Returns the count. */
function guessAway(guesses, address, connections) {
  const count = { judged: 0 };
  const again = () =>
    guesses.judge(address, wrong).then(
      () => (count.judged++, again()),
      () => {},
    );
  for (let made = 0; made < connections; made++) void again();
  return count;
}

async function secondsToGetIn(guesses, address) {
  let isIn = false;
  void guesses.judge(address, right).then(() => (isIn = true));
  for (let ms = 0; ; ms += 250) {
    await vi.advanceTimersByTimeAsync(ms && 250);
    if (isIn) return ms / 1000;
  }
}

test('a class behind one address joins with no wait, with a slip for each of thirty students', async () => {
  const guesses = new Guesses();
  const tries = Array.from({ length: 330 }, (_, at) =>
    guesses.judge('school', at % 11 ? right : wrong),
  );
  expect((await Promise.all(tries)).filter(Boolean)).toHaveLength(300);
});

test('guessers get four tries a second between them, however many addresses they have', async () => {
  const guesses = new Guesses();
  const counts = Array.from({ length: 20 }, (_, at) => guessAway(guesses, `guesser ${at}`, 10));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(counts.reduce((sum, { judged }) => sum + judged, 0)).toBe(40 + 4 * 60);
});

test('a right code gets in while someone guesses, even from the same address', async () => {
  const guesses = new Guesses();
  guessAway(guesses, 'school', 40);
  await vi.advanceTimersByTimeAsync(5000);
  expect(await secondsToGetIn(guesses, 'another')).toBeLessThanOrEqual(0.5);
  expect(await secondsToGetIn(guesses, 'school')).toBeLessThanOrEqual(11);
});

test('past a full line the refusal is at once, whether or not the code is right', async () => {
  const guesses = new Guesses();
  for (let count = 0; count < 90; count++) void guesses.judge('school', wrong);
  const look = vi.fn(right);
  await expect(guesses.judge('school', look)).rejects.toMatchObject({ status: 429 });
  expect(look).not.toHaveBeenCalled();
});
