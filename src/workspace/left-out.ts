// What a student's own game lacks, of all that they have worked on.
import { isFitToPlay, type Verdict } from '../checker/verdict.ts';
import type { Catalogue } from '../course/catalogue.ts';
import { areRivals, turnAllOn, withNeeds } from '../course/flags.ts';
import type { Work } from '../course/work.ts';

export interface LeftOut {
  work: Work;
  /** Completes "It is left out, as…". */
  reason: string;
}

function reasonFor({ holds, files }: Work, verdict: Verdict): string {
  if (holds !== 'feature') return 'it does not pass yet.';
  const test = verdict.tests.find(({ failure }) => failure?.fault?.file === files.exercise);
  const fault = verdict.fault ?? test?.failure?.fault;
  const line = fault?.line ? ` on line ${fault.line}` : '';
  const when = test && !verdict.fault ? `, in the test "${test.name}"` : '';
  return `it has an error${line}${when}. ${fault?.message ?? ''}`.trim();
}

/** The steps that are begun and do not pass, and the inventions that have an error. */
export function leftOutOf({ playable }: Catalogue, verdicts: Verdict[]): LeftOut[] {
  return playable.flatMap((work) => {
    const verdict = verdicts.find(({ step }) => step === work.id);
    if (verdict?.status !== 'failed' || isFitToPlay(verdict)) return [];
    return [{ work, reason: reasonFor(work, verdict) }];
  });
}

/** Of work that is fit to play, that which starts switched off because a later rival is on. */
export function putOutByRivals(catalogue: Catalogue, fit: Work[]): LeftOut[] {
  const on = turnAllOn(
    catalogue,
    [],
    fit.map(({ flag }) => flag),
  );
  return fit
    .filter(({ flag }) => !on.includes(flag))
    .map((work) => {
      const needed = withNeeds(catalogue, [work.flag]);
      const rival = fit.findLast(({ flag }) =>
        withNeeds(catalogue, [flag]).some((one) =>
          needed.some((it) => areRivals(catalogue, it, one)),
        ),
      );
      return { work, reason: `it cannot be on together with ${rival?.flag}.` };
    });
}
