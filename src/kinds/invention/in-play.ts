import type { Verdict } from '../../checker/verdict.ts';

/** The name of the workshop's own test of an invention. It runs after the student's. */
export const IN_PLAY = 'it can be played without an error';

/** The workshop's test is shown only when it fails, so that the student's count is of their own. */
export function withoutPassedPlay(verdict: Verdict): Verdict {
  const last = verdict.tests.at(-1);
  if (last?.name !== IN_PLAY || last.failure) return verdict;
  return { ...verdict, tests: verdict.tests.slice(0, -1) };
}
