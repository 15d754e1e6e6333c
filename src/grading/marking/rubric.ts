import { InputError } from '../../base/input-error.ts';
import type { Runner } from '../../checker/runner.ts';
import { firstFailure } from '../../checker/verdict.ts';
import { steps as allSteps } from '../../course/catalogue.ts';
import { gradedSteps, idAmong, type Settings } from '../../course/settings.ts';
import { findStep } from '../../course/step-names.ts';
import { isStep, type Step, type Work } from '../../course/work.ts';
import { disk } from '../../node/disk.ts';
import { readExercise, starterOf } from '../../workspace/files.ts';
import { freeTestsOf } from '../../workspace/free-tests.ts';
import type { Kind } from '../../workspace/kind.ts';
import { kindOf, kinds, otherMarkIds } from '../../workspace/kinds.ts';
import { remembered } from '../node/cache.ts';

/** What one mark is given for. */
export interface Graded {
  /** Its column in grades.csv, such as `step7`, `hunt7` or `own`. */
  id: string;
  /** A word or two to show beside the id. */
  label: string;
  title: string;
  kind: Kind;
  /** Absent from a mark that is given by hand, for all of a student's pieces of the kind. */
  work?: Work;
}

function gradedWork(work: Work): Graded {
  return { id: work.id, label: work.flag, title: work.feature.title, kind: kindOf(work), work };
}

const STEPS = allSteps.map(gradedWork);

/** What can be marked beyond the steps. */
export const EXTRAS = Object.values(kinds).flatMap((kind): Graded[] => {
  if (!kind.marking) return [];
  return 'byHand' in kind.marking
    ? [{ ...kind.marking.byHand, kind }]
    : kind.offered.map(gradedWork);
});

/** The step of the course that a mark is for, if it is for one. */
export const stepOf = ({ work }: Graded): Step | undefined =>
  work && isStep(work) ? work : undefined;

/** The steps of the course among what is marked. */
export const stepsIn = ({ steps }: Rubric): Step[] => steps.flatMap((it) => stepOf(it) ?? []);

/** What there is to earn. */
export interface Rubric {
  /** The steps of the course, without those that come finished, and then the extras that have points. */
  steps: Graded[];
  points: Record<string, number>;
  total: number;
  /** For each of a step's tests, whether it passes with no work. Rejects if they cannot run. */
  freeTests(step: Step, runner: Runner): Promise<boolean[]>;
  isFinding(step: Graded): boolean;
  /** What has been found wrong with the tests of the steps that were asked about. */
  warnings: string[];
}

/** Reads the name of a step or an extra. */
export function findGraded(typed: string): Graded | undefined {
  const id = idAmong(otherMarkIds, typed) ?? findStep(typed)?.id;
  return [...STEPS, ...EXTRAS].find((it) => it.id === id);
}

export function createRubric(settings: Settings, named: Graded[] = []): Rubric {
  const inCourse = gradedSteps(settings).map(({ id }) => id);
  const isChosen = (it: Graded): boolean =>
    stepOf(it) ? inCourse.includes(it.id) : settings.points[it.id] > 0;
  const steps = [...STEPS, ...EXTRAS].filter((it) =>
    named.length > 0 ? named.includes(it) : isChosen(it),
  );
  const points = { ...settings.points };
  for (const it of EXTRAS) points[it.id] = (steps.includes(it) && points[it.id]) || 0;
  if (steps.length === 0) throw new InputError('workshop.json chooses no step that is graded.');
  const known = new Map<Step, Promise<boolean[]>>();
  const found = new Set<Step>();
  const warnings: string[] = [];

  async function findFreeTests(step: Step, runner: Runner): Promise<boolean[]> {
    const starter = starterOf(disk, step);
    const free = await remembered(['free', step.id, starter], () =>
      freeTestsOf(runner, step, starter),
    );
    const failed = firstFailure(
      await runner.check(step, readExercise(disk, step, step.files.solution)),
    );
    if (failed) {
      warnings.push(`${step.id} may be marked too low: its own solution fails "${failed.name}".`);
    } else if (free.every(Boolean)) {
      warnings.push(`${step.id} earns nothing: every one of its tests passes with no work done.`);
    }
    found.add(step);
    return free;
  }

  return {
    steps,
    points,
    total: sum(steps.map((step) => points[step.id])),
    freeTests(step, runner) {
      const free = known.get(step) ?? findFreeTests(step, runner);
      known.set(step, free);
      return free;
    },
    isFinding: ({ work }) => known.has(work as Step) && !found.has(work as Step),
    warnings,
  };
}

/**
 * A step's points, shared equally among the tests that are not free. A free test earns nothing,
 * but one that fails takes a share too, so only a file that passes everything gets full marks.
 */
export function pointsFor(worth: number, tests: { isPassed: boolean; isFree: boolean }[]): number {
  const earned = tests.filter((test) => test.isPassed && !test.isFree).length;
  const failed = tests.filter((test) => !test.isPassed).length;
  if (earned === 0) return 0;
  if (failed === 0) return worth;
  const share = (worth * earned) / (earned + failed);
  return Math.max(0, Math.min(round(share), round(worth - 0.01)));
}

export function round(points: number): number {
  return Math.round(points * 100) / 100;
}

/** Without the dust that adding decimals leaves. */
export function sum(points: number[]): number {
  return Number(points.reduce((total, it) => total + it, 0).toFixed(6));
}
