// Tries fixes on a copy of a file. Nothing but `findCause` makes a `Cause`, so no untried claim can be shown as one.
import { withEdits } from '../sandbox/advice/fixes.ts';
import type { Advice, Edit, Fix, Suspect } from '../sandbox/types.ts';
import { suspectsIn } from './suspects.ts';
import { countTests, firstFailure, type Verdict } from './verdict.ts';

/** Counted, never timed, so a busy computer gives the same advice. */
export const MOST_TRIES = { alone: 8, together: 2 };

declare const TRIED: unique symbol;

/** A fix that took the file further, and broke nothing that passed. */
export interface Cause extends Omit<Advice, 'fixes'>, Pick<Fix, 'edits' | 'isSpelling'> {
  /** The verdict on the file with the edits made. */
  after: Verdict;
  [TRIED]: true;
}

/** Checks another version of the file. It gives nothing if the advice is no longer wanted. */
export type CheckCopy = (text: string) => Promise<Verdict | undefined>;

interface Attempt {
  suspect: Suspect;
  fix: Fix;
}

const passesIn = (verdict: Verdict): number => countTests([verdict]).passed;
const failingAt = (verdict: Verdict): number =>
  verdict.tests.findIndex((test) => test === firstFailure(verdict));
const mends = (before: Verdict, after: Verdict): boolean =>
  !after.fault && !after.tests[failingAt(before)]?.failure;

function breaksSomething(before: Verdict, after: Verdict): boolean {
  if (after.fault && !before.fault) return true;
  const passed = new Set(after.tests.filter((it) => !it.failure).map((it) => it.name));
  return before.tests.some(({ name, failure }) => !failure && !passed.has(name));
}

/** True if the error that stopped the first failing test is gone, and any other comes later in the file. */
function runsFurther(before: Verdict, after: Verdict, edits: Edit[]): boolean {
  const [was, now] = [before, after].map(
    (it) => it.fault ?? it.tests[failingAt(before)]?.failure?.fault,
  );
  if (!was || !now) return Boolean(was);
  // A fix for an error of syntax has been tried on the parser, which alone knows how far it got.
  if (was.kind === 'load') return now.kind !== 'load' || was.fixes?.[0]?.edits === edits;
  if (now.kind === 'runaway' || (now.message === was.message && now.line === was.line))
    return false;
  if (was.to === undefined || now.from === undefined) return (now.line ?? 0) > (was.line ?? 0);
  const grown = edits
    .filter(({ from }) => from <= (was.to as number))
    .reduce((sum, { from, to, text }) => sum + text.length - (to - from), 0);
  return now.from >= was.to + grown;
}

function helps({ suspect, fix }: Attempt, before: Verdict, after: Verdict): boolean {
  if (after.fault?.kind === 'timeout' || breaksSomething(before, after)) return false;
  if (suspect.isDoubtful || fix.isGuess) return mends(before, after);
  return passesIn(after) > passesIn(before) || runsFurther(before, after, fix.edits);
}

/** One slip is often made on several lines, and no test passes until all are mended. */
function together(suspects: Suspect[]): Attempt[] {
  const fixable = suspects.filter(({ rule, fixes }) => rule !== undefined && fixes?.length);
  return [...new Set(fixable.map(({ rule }) => rule))].flatMap((rule) => {
    const alike = fixable.filter((it) => it.rule === rule).sort((a, b) => a.from - b.from);
    const fixes = alike.map((it) => (it.fixes as Fix[])[0]);
    const distinct = new Map(fixes.flatMap((it) => it.edits).map((it) => [it.from, it]));
    const edits = [...distinct.values()].sort((a, b) => a.from - b.from);
    const isApart = edits.every(({ from }, at) => at === 0 || edits[at - 1].to <= from);
    if (!isApart || edits.length === fixes[0].edits.length) return [];
    const lines = [...new Set(alike.map(({ line }) => line))].slice(1);
    const where =
      lines.length === 0 ? 'this line' : `line${lines.length > 1 ? 's' : ''} ${lines.join(', ')}`;
    const fix = {
      message: `${fixes[0].message} (There is more of the same on ${where}.)`,
      edits,
      isSpelling: fixes.every((it) => it.isSpelling),
      isGuess: fixes.some((it) => it.isGuess),
    };
    return { suspect: { ...alike[0], isDoubtful: alike.some((it) => it.isDoubtful) }, fix };
  });
}

/** The fix that does most for the failing `verdict` on this `text` of `file`, if any helps. */
export async function findCause(
  text: string,
  verdict: Verdict,
  file: string,
  check: CheckCopy,
): Promise<Cause | undefined> {
  const tried = new Set([text]);
  let best: Cause | undefined;
  // Mending the failure that the student is reading counts for more than any number of other tests.
  const worth = (after: Verdict): number =>
    passesIn(after) + (mends(verdict, after) ? after.tests.length : 0);

  async function tryEach(attempts: Attempt[], most: number): Promise<void> {
    const limit = tried.size + most;
    for (const attempt of attempts) {
      if (tried.size >= limit || best?.after.status === 'passed') return;
      const { message, edits, isSpelling } = attempt.fix;
      const copy = withEdits(text, edits);
      if (tried.has(copy)) continue;
      tried.add(copy);
      const after = await check(copy);
      if (!after || after.fault?.kind === 'timeout') return;
      if (!helps(attempt, verdict, after) || (best && worth(after) <= worth(best.after))) continue;
      const { line, from, to } = attempt.suspect;
      best = { line, from, to, message, edits, isSpelling, after } as Cause;
    }
  }

  const suspects = suspectsIn(verdict, file);
  const alone = suspects.flatMap(
    (suspect) => suspect.fixes?.map((fix) => ({ suspect, fix })) ?? [],
  );
  await tryEach(alone, MOST_TRIES.alone);
  if (!best || !mends(verdict, best.after)) await tryEach(together(suspects), MOST_TRIES.together);
  return best;
}
