import { adviceOn } from '../../checker/advice.ts';
import type { Runner } from '../../checker/runner.ts';
import type { Verdict } from '../../checker/verdict.ts';
import type { Step } from '../../course/work.ts';
import { describeFault } from '../../rules/fault.ts';
import { functionsIn, withTodos } from '../../sandbox/compile/functions.ts';
import { isUntouched, starterOf } from '../../workspace/files.ts';
import type { SentFile, Submission } from '../intake/submission.ts';
import type { Materials } from './materials.ts';
import { createFreeTests, type FreeTests } from './free-tests.ts';
import { markExtra } from './extra-marks.ts';
import { CRASH, isBegun, type Mark } from './mark.ts';
import { EXTRAS, pointsFor, stepOf, type Graded, type Rubric } from './rubric.ts';

/** An extra that has no points is shown only if there is something to say of it. */
export function isWorthShowing(mark: Mark, { steps }: Rubric): boolean {
  return steps.includes(mark.step) || Boolean(mark.byHand) || isBegun(mark);
}

/** The clock may have stopped a file only because the computer was busy. */
function withSecondTry(runner: Runner): Runner {
  const check: Runner['check'] = async (...asked) => {
    const verdict = await runner.check(...asked).catch(() => undefined);
    return !verdict || verdict.fault?.kind === 'timeout' ? runner.check(...asked) : verdict;
  };
  return { ...runner, check };
}

/** Marks a class, and so finds each step's free tests only once. */
export interface Marker {
  /**
   * Marks one student: the rubric's steps, and then every other extra. The runner may have seen
   * other students, and nothing of theirs is left in it.
   */
  mark(submission: Submission, runner: Runner): Promise<Mark[]>;
  /** What has been found wrong with the tests of the steps that were marked. */
  warnings: string[];
}

export function createMarker(rubric: Rubric, materials: Materials): Marker {
  const freeTests = createFreeTests(materials);
  return {
    mark: (submission, runner) => markSubmission(submission, rubric, runner, materials, freeTests),
    warnings: freeTests.warnings,
  };
}

async function markSubmission(
  submission: Submission,
  rubric: Rubric,
  given: Runner,
  { store, cache }: Materials,
  freeTests: FreeTests,
): Promise<Mark[]> {
  const runner = withSecondTry(given);
  const check = (step: Step, text: string): Promise<Verdict | undefined> =>
    runner.check(step, { text }).catch(() => undefined);

  /** A constant is right for some tests. Those fail once the functions that are constants are unwritten. */
  async function passedByGuessing(step: Step, text: string): Promise<boolean[]> {
    const find = async (): Promise<boolean[]> => {
      const tasks = functionsIn(starterOf(store, step)).flatMap(({ name, hasTodo }) =>
        hasTodo ? name : [],
      );
      const constants = functionsIn(text).filter(
        ({ name, isConstant }) => isConstant && tasks.includes(name),
      );
      if (constants.length === 0) return [];
      const without = await check(step, withTodos(text, constants, step.track.name));
      return (
        without?.tests.map((test) => Boolean(test.failure) || constants.length === tasks.length) ??
        []
      );
    };
    return cache(['guesses', step.id, text], find);
  }

  async function mark(graded: Graded, file: SentFile | undefined): Promise<Mark> {
    const step = stepOf(graded);
    if (!step) return markExtra(graded, rubric.points[graded.id], submission, { store, runner });
    const nothing = {
      step: graded,
      points: 0,
      worth: rubric.points[step.id],
      tests: [],
      work: file,
    };
    if (!file) return { ...nothing, outcome: 'missing' };
    if ('problem' in file) return { ...nothing, outcome: 'refused', problem: file.problem };
    if (isUntouched(store, step, file.text)) return { ...nothing, outcome: 'not-started' };

    // Tests that cannot run even on the starter are the instructor's to mend: that ends the run.
    const free = await freeTests.of(step, runner);
    const verdict = await check(step, file.text);
    if (verdict?.tests.length !== free.length) {
      return { ...nothing, outcome: 'stopped', problem: CRASH };
    }
    if (verdict.fault?.kind === 'timeout') {
      const problem = `${describeFault(verdict.fault)} That happened twice, so it is not graded.`;
      return { ...nothing, outcome: 'refused', problem };
    }
    const isGuess =
      verdict.status === 'passed' || verdict.fault ? [] : await passedByGuessing(step, file.text);
    const tests = verdict.tests.map(({ name, failure }, at) => ({
      name,
      failure,
      isFree: free[at] || Boolean(isGuess[at]),
    }));
    const results = tests.map(({ isFree, failure }) => ({ isFree, isPassed: !failure }));
    const fault =
      verdict.fault ?? tests.map((it) => it.failure?.fault).find((it) => it?.kind === 'runaway');
    const advice = adviceOn(verdict).cause;
    const cause = advice && `The likely cause is on line ${advice.line}: ${advice.message}`;
    const marked = { ...nothing, tests, cause, points: pointsFor(nothing.worth, results) };
    if (!fault)
      return { ...marked, outcome: results.every((it) => it.isPassed) ? 'passed' : 'failed' };
    const problem = describeFault(fault);
    const outcome = fault.kind === 'runaway' ? 'stopped' : 'broken';
    const isUntried = verdict.fault && results.every((it) => !it.isPassed);
    return { ...(isUntried ? nothing : marked), outcome, problem };
  }

  // Steps whose free tests another runner is finding are left for last, so that no core waits.
  const marks = new Map<Graded, Mark>();
  const all = [...new Set([...rubric.steps, ...EXTRAS])];
  for (const isPatient of [false, true]) {
    for (const step of all) {
      if (!marks.has(step) && (isPatient || !freeTests.isFinding(step)))
        marks.set(step, await mark(step, submission.work.get(step.id)));
    }
  }
  return all.map((step) => marks.get(step) as Mark);
}
