import { InputError } from '../../base/input-error.ts';
import { steps as allSteps } from '../../course/catalogue.ts';
import { gradedSteps, idAmong, type Settings } from '../../course/settings.ts';
import { findStep } from '../../course/step-names.ts';
import { isStep, type Step, type Work } from '../../course/work.ts';
import type { Kind } from '../../workspace/kind.ts';
import { kindOf, kinds, otherMarkIds } from '../../workspace/kinds.ts';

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

export function gradedWork(work: Work): Graded {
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

/** As a sentence names it, such as `Step 4 (Start in the middle)`. */
export const nameOf = (graded: Graded): string =>
  `${stepOf(graded)?.heading ?? graded.id} (${graded.title})`;

/** The steps of the course among what is marked. */
export const stepsIn = ({ steps }: Rubric): Step[] => steps.flatMap((it) => stepOf(it) ?? []);

/** What there is to earn. */
export interface Rubric {
  /** The steps of the course, without those that come finished, and then the extras that have points. */
  steps: Graded[];
  points: Record<string, number>;
  total: number;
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
  return { steps, points, total: sum(steps.map((step) => points[step.id])) };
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
