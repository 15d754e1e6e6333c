import type { Runner } from '../../checker/runner.ts';
import type { Submission } from '../intake/submission.ts';
import { markExtra } from './extra-marks.ts';
import { createFreeTests } from './free-tests.ts';
import { isBegun, type Mark } from './mark.ts';
import type { Materials } from './materials.ts';
import { EXTRAS, stepOf, type Graded, type Rubric } from './rubric.ts';
import { markStep } from './step-mark.ts';

/** An extra that has no points is shown only if there is something to say of it. */
export function isWorthShowing(mark: Mark, { steps }: Rubric): boolean {
  return (
    steps.includes(mark.step) || Boolean(mark.byHand) || isBegun(mark) || Boolean(mark.inventions)
  );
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
  const all = [...new Set([...rubric.steps, ...EXTRAS])];

  function markOne(graded: Graded, submission: Submission, runner: Runner): Promise<Mark> {
    const nothing: Mark = {
      step: graded,
      outcome: 'missing',
      points: 0,
      worth: rubric.points[graded.id],
      tests: [],
      work: submission.work.get(graded.id),
    };
    const step = stepOf(graded);
    return step
      ? markStep(nothing, step, runner, materials, freeTests)
      : markExtra(nothing, submission, { store: materials.store, runner });
  }

  async function mark(submission: Submission, given: Runner): Promise<Mark[]> {
    const runner = withSecondTry(given);
    const marks = new Map<Graded, Mark>();
    // Steps whose free tests another runner is finding are left for last, so that no core waits.
    for (const isPatient of [false, true]) {
      for (const graded of all) {
        if (!marks.has(graded) && (isPatient || !freeTests.isFinding(graded)))
          marks.set(graded, await markOne(graded, submission, runner));
      }
    }
    return all.map((graded) => marks.get(graded) as Mark);
  }

  return { mark, warnings: freeTests.warnings };
}
