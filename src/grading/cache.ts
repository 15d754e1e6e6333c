// What is worked out about a file is kept between runs, so that grading again does only what is new.
import { warningsIn } from '../checker/advice.ts';
import type { Runner } from '../checker/runner.ts';
import { suspectsIn } from '../checker/suspects.ts';
import type { Verdict } from '../checker/verdict.ts';

/**
 * Gives what `make` gives, from an earlier run if there is one. `about` is all that decides it
 * besides the project, as JSON values or bytes. A result is kept as JSON, and only if it `isSettled`.
 */
export type Cache = <Made>(
  about: unknown[],
  make: () => Promise<Made>,
  isSettled?: (made: Made) => boolean,
) => Promise<Made>;

export const NO_CACHE: Cache = (_, make) => make();

export function remembering(runner: Runner, cache: Cache): Runner {
  const check: Runner['check'] = (work, source, against) =>
    cache(
      ['verdict', work.id, source, against],
      async () => withoutBulk(await runner.check(work, source, against), work.files.exercise),
      // What only the clock or the memory stopped may go otherwise next time.
      ({ fault }) => !fault || fault.kind === 'load',
    );
  return { ...runner, check };
}

/** Grading neither plays a file nor paints a board. */
function withoutBulk(verdict: Verdict, file: string): Verdict {
  const { step, status, fault, found, tests } = verdict;
  const lean = tests.map(({ name, failure }) => {
    const pictures = failure?.pictures?.map(({ title, text }) => ({ title, text }));
    return {
      name,
      log: [],
      failure: failure && { message: failure.message, fault: failure.fault, pictures },
    };
  });
  const forAdvice = { suspects: suspectsIn(verdict, file), warnings: warningsIn(verdict) };
  return { step, status, fault, found, tests: lean, ...forAdvice };
}
