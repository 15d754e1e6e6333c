// How far marking has got, and the marks so far. The views read these, and grading.ts sets them.
import { effect, signal } from '@preact/signals';
import type { CopyFinder } from '../../../grading/copies/copies.ts';
import type { gradeClass } from '../../../grading/grade-class.ts';
import type { Mark } from '../../../grading/marking/mark.ts';
import type { Rubric } from '../../../grading/marking/rubric.ts';
import type { Plan } from '../../../grading/plan.ts';
import type { Row } from '../../../grading/result.ts';
import type { HandMark } from '../keeping/class-record.ts';
import type { Folder } from './teachers-files.ts';

/** Drawing the grid takes time from marking, so rows are added this often at most. */
const REDRAW_MS = 1000;

export interface MarkedStudent {
  row: Row;
  marks: Mark[];
}

export type Progress =
  | { stage: 'empty' | 'done' }
  | { stage: 'marking' | 'stopped'; done: number; count: number }
  | { stage: 'refused'; why: string; choices?: string[] };

export interface Finished {
  result: Awaited<ReturnType<typeof gradeClass>>;
  plan: Plan;
  finder: CopyFinder;
  folder: Folder;
  /** If not, the feedback pages and the report in `folder` are empty. */
  hasPages: boolean;
}

export const progress = signal<Progress>({ stage: 'empty' });
/** The students who are marked so far, in order. `byHand` is what `plan` was made from. */
export const marked = signal<
  { plan: Plan; byHand: HandMark[]; students: MarkedStudent[] } | undefined
>(undefined);
/** The last run that came to its end. It is out of date unless the stage is `done`. */
export const finished = signal<Finished | undefined>(undefined);

const pointsIn = ({ steps, points }: Rubric): string =>
  steps.map(({ id }) => `${id} ${points[id]}`).join();

/** Shows each student as they are marked. Until then, their row from the run before stays in view. */
export function showingRows(
  byHand: HandMark[],
  given: AbortSignal,
): {
  onStart(this: void, plan: Plan): void;
  onRow(this: void, row: Row, marks: Mark[]): void;
  show(this: void): void;
} {
  const byName = new Map<string, MarkedStudent>();
  let plan: Plan | undefined;
  let done = 0;
  let shownAt = -Infinity;

  function show(): void {
    if (!plan) return;
    const students = plan.students.flatMap(({ name }) => byName.get(name) ?? []);
    if (students.length > 0) shownAt = performance.now();
    marked.value = { plan, byHand, students };
  }

  return {
    show,
    onStart(started) {
      if (given.aborted) return;
      plan = started;
      const before = marked.value;
      if (before && pointsIn(before.plan.rubric) === pointsIn(plan.rubric))
        for (const it of before.students) byName.set(it.row.student.name, it);
      else finished.value = undefined;
      progress.value = { stage: 'marking', done, count: plan.students.length };
      show();
    },
    onRow(row, marks) {
      if (given.aborted) return;
      byName.set(row.student.name, { row, marks });
      progress.value = { stage: 'marking', done: ++done, count: plan?.students.length ?? 0 };
      if (performance.now() - shownAt > REDRAW_MS) show();
    },
  };
}

function when(isReached: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (!isReached()) return;
      queueMicrotask(() => stop());
      resolve();
    });
  });
}

/** The marks with every change counted. `undefined` if marking is stopped or cannot be done. */
export async function whenFinished(): Promise<Finished | undefined> {
  await when(() => progress.value.stage !== 'marking');
  return progress.value.stage === 'done' ? finished.value : undefined;
}

/** The class as the grader sees it, as soon as it has read all that it was given. */
export async function whenPlanned(): Promise<Plan | undefined> {
  await when(() => progress.value.stage !== 'marking' || progress.value.done > 0);
  return marked.value?.plan;
}
