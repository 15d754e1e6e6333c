// Advice is tried after the verdict, on copies of the file. The terminal and the page both start here.
import type { Tried } from '../checker/advice.ts';
import { statesOfFunctions } from '../checker/each-function.ts';
import type { Runner } from '../checker/runner.ts';
import { suspectsIn } from '../checker/suspects.ts';
import { findCause, type CheckCopy } from '../checker/try-fixes.ts';
import type { Verdict } from '../checker/verdict.ts';
import { isStep, type Work } from '../course/work.ts';
import { checkExercise, starterOf } from './files.ts';
import type { CheckedFile } from './queue.ts';
import type { Store } from './store.ts';

/** False of most verdicts, whose advice is then known at once. */
export function hasAnythingToTry({ files }: Work, verdict: Verdict): boolean {
  const hasSeveralFunctions = (verdict.compiled?.functions.length ?? 0) > 1;
  return (
    verdict.status === 'failed' &&
    (hasSeveralFunctions || suspectsIn(verdict, files.exercise).length > 0)
  );
}

/** It stops after the try in hand once `signal` is aborted, so that a newer verdict need not wait. */
export async function tryAdvice(
  store: Store,
  runner: Runner,
  work: Work,
  { verdict, source }: Pick<CheckedFile, 'verdict' | 'source'>,
  signal?: AbortSignal,
): Promise<Tried> {
  if (!('text' in source)) return { functions: [] };
  const trying: Runner = {
    ...runner,
    check: (whole, copy, against) => runner.check(whole, copy, { ...against, isTry: true }),
  };
  const check: CheckCopy = async (text) =>
    signal?.aborted
      ? undefined
      : checkExercise(store, trying, work, { text }).catch(() => undefined);
  return {
    cause: await findCause(source.text, verdict, work.files.exercise, check),
    functions: isStep(work)
      ? await statesOfFunctions(verdict, starterOf(store, work), work.track.name, check)
      : [],
  };
}
