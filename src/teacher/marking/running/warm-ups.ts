// How many warm-ups each student has done. They earn no marks, so the grader leaves them alone.
import { signal } from '@preact/signals';
import { letThePageAnswer } from '../../../base/let-the-page-answer.ts';
import { decodeText } from '../../../base/text.ts';
import type { Runner } from '../../../checker/runner.ts';
import { pathThrough } from '../../../course/path.ts';
import type { Work } from '../../../course/work.ts';
import { remembering } from '../../../grading/cache.ts';
import { extraOfPath } from '../../../grading/intake/step-of-file.ts';
import type { Student } from '../../../grading/intake/student.ts';
import { TooBig, walk, type Found } from '../../../grading/intake/walk.ts';
import type { Materials } from '../../../grading/marking/materials.ts';
import type { Rubric } from '../../../grading/marking/rubric.ts';
import type { Plan } from '../../../grading/plan.ts';
import { checkExercise, LARGEST_EXERCISE, readSettings } from '../../../workspace/files.ts';
import { catalogueIn } from '../../../workspace/kinds.ts';
import type { Store } from '../../../workspace/store.ts';
import { files } from '../keeping/classes.ts';

/** The warm-ups that lead to the steps that are marked, or to a step that comes finished. */
function warmUpsBefore(store: Store, { steps }: Rubric): Work[] {
  return pathThrough(catalogueIn(store), readSettings(store)).filter(
    ({ leadsTo }) =>
      leadsTo && (leadsTo.feature.given || steps.some(({ id }) => id === leadsTo.id)),
  );
}

/** The ids of the warm-ups that pass in one student's files. */
async function warmUpsDone(
  { entries }: Student,
  warmUps: Work[],
  runner: Runner,
  { store }: Materials,
): Promise<string[]> {
  await letThePageAnswer();
  const done = new Set<string>();
  async function onFile({ path, size, read }: Found): Promise<void> {
    const id = extraOfPath(path)?.id;
    const work = warmUps.find((it) => it.id === id);
    if (!work || size > LARGEST_EXERCISE) return;
    const source = { text: decodeText(await read()) };
    const verdict = await checkExercise(store, runner, work, source).catch(() => undefined);
    if (verdict?.status === 'passed') done.add(work.id);
  }
  // What is wrong with a hand-in has been said in its row.
  await walk(entries, { onFile, onNote() {} }).catch((error) => {
    if (!(error instanceof TooBig)) throw error;
  });
  return [...done];
}

/** How many warm-ups there are, and how many each student has done, by name. */
export const warmUps = signal<{ count: number; done: Map<string, number> } | undefined>(undefined);

/** What `warmUps` was worked out from. */
let warmUpsOf: unknown[] = [];

export async function countWarmUps(
  plan: Plan,
  runners: Runner[],
  materials: Materials,
): Promise<void> {
  const all = warmUpsBefore(materials.store, plan.rubric);
  const from = [
    files.value,
    all.map(({ id }) => id).join(),
    plan.students.map(({ name }) => name).join(),
  ];
  if (from.every((it, at) => it === warmUpsOf[at])) return;
  const done = new Map<string, number>();
  const waiting = all.length > 0 ? [...plan.students] : [];
  async function takeTurns(runner: Runner): Promise<void> {
    for (let student = waiting.pop(); student; student = waiting.pop())
      done.set(student.name, (await warmUpsDone(student, all, runner, materials)).length);
  }
  await Promise.all(runners.map((it) => takeTurns(remembering(it, materials.cache))));
  if (from[0] === files.value) {
    warmUpsOf = from;
    warmUps.value = all.length > 0 ? { count: all.length, done } : undefined;
  }
}

export function forgetWarmUps(): void {
  warmUpsOf = [];
  warmUps.value = undefined;
}
