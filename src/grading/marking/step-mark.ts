// One student's mark for one step.
import { adviceOn } from '../../checker/advice.ts';
import type { Runner } from '../../checker/runner.ts';
import { findCause } from '../../checker/try-fixes.ts';
import type { Verdict } from '../../checker/verdict.ts';
import type { Step } from '../../course/work.ts';
import { describeFault } from '../../rules/fault.ts';
import { withEdits } from '../../sandbox/advice/fixes.ts';
import { isUntouched } from '../../workspace/files.ts';
import type { FreeTests } from './free-tests.ts';
import { passedByGuessing } from './guesses.ts';
import { causeInWords, CRASH, type Mark } from './mark.ts';
import type { Materials } from './materials.ts';
import { pointsFor } from './rubric.ts';

/** `nothing` is the mark before the file is looked at: no points, and no tests. */
export async function markStep(
  nothing: Mark,
  step: Step,
  runner: Runner,
  { store, cache }: Materials,
  freeTests: FreeTests,
): Promise<Mark> {
  const { work: file, worth } = nothing;
  if (!file) return nothing;
  if ('problem' in file) return { ...nothing, outcome: 'refused', problem: file.problem };
  if (isUntouched(store, step, file.text)) return { ...nothing, outcome: 'not-started' };

  // Tests that cannot run even on the starter are the instructor's to mend: that ends the run.
  const free = await freeTests.of(step, runner);
  const check = (text: string): Promise<Verdict | undefined> =>
    runner.check(step, { text }).catch(() => undefined);

  async function markText(text: string, verdict: Verdict | undefined): Promise<Mark> {
    if (verdict?.tests.length !== free.length)
      return { ...nothing, outcome: 'stopped', problem: CRASH };
    if (verdict.fault?.kind === 'timeout') {
      const problem = `${describeFault(verdict.fault)} That happened twice, so it is not graded.`;
      return { ...nothing, outcome: 'refused', problem };
    }
    const isGuess =
      verdict.status === 'passed' || verdict.fault
        ? []
        : await cache(['guesses', step.id, text], () => passedByGuessing(store, step, text, check));
    const tests = verdict.tests.map(({ name, failure }, at) => ({
      name,
      failure,
      isFree: free[at] || Boolean(isGuess[at]),
    }));
    // A lucky pass counts as a failure, or a guess would earn more than todo() does.
    const results = tests.map(({ isFree, failure }, at) => ({
      isFree,
      isPassed: !failure && !isGuess[at],
    }));
    const fault =
      verdict.fault ?? tests.map((it) => it.failure?.fault).find((it) => it?.kind === 'runaway');
    const line = fault?.line;
    const marked = { ...nothing, tests, points: pointsFor(worth, results) };
    if (!fault)
      return { ...marked, line, outcome: results.every((it) => it.isPassed) ? 'passed' : 'failed' };
    const outcome = fault.kind === 'runaway' ? 'stopped' : 'broken';
    const isUntried = verdict.fault && results.every((it) => !it.isPassed);
    return { ...(isUntried ? nothing : marked), line, outcome, problem: describeFault(fault) };
  }

  const verdict = await check(file.text);
  const mark = await markText(file.text, verdict);
  if (!verdict || mark.outcome === 'passed' || mark.outcome === 'refused') return mark;
  const cause = await findCause(file.text, verdict, step.files.exercise, (text) =>
    runner.check(step, { text }, { isTry: true }).catch(() => undefined),
  );
  if (!cause) return { ...mark, remarks: adviceOn(verdict, { functions: [] }).remarks };
  const advised = { ...mark, line: cause.line, cause: causeInWords(cause, verdict) };
  if (!cause.isSpelling) return advised;
  const { points } = await markText(withEdits(file.text, cause.edits), cause.after);
  return points > mark.points ? { ...advised, ifRepaired: points } : advised;
}
