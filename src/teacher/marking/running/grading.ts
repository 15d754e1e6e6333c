// Runs the grader on the open class, and runs it again whenever the teacher changes what it is given.
// Only a file that is new is tested: all else comes from the kept results.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { bytesOf } from '../../../workspace/store.ts';
import type { Runner } from '../../../checker/runner.ts';
import { remembering } from '../../../grading/cache.ts';
import { createCopyFinder, type CopyFinder } from '../../../grading/copies/copies.ts';
import { MARKED_WORK } from '../../../grading/file-names.ts';
import { gradeClass } from '../../../grading/grade-class.ts';
import type { Mark } from '../../../grading/marking/mark.ts';
import type { Materials } from '../../../grading/marking/materials.ts';
import type { Rubric } from '../../../grading/marking/rubric.ts';
import type { Plan } from '../../../grading/plan.ts';
import { ChoiceNeeded } from '../../../grading/request.ts';
import type { Row } from '../../../grading/result.ts';
import { editionIn, type Edition } from '../../../workspace/edition.ts';
import { store } from '../course-of-class.ts';
import { entriesOf } from '../intake/handed-files.ts';
import type { HandMark } from '../keeping/class-record.ts';
import { changeRecord, files, record } from '../keeping/classes.ts';
import { whyFailed } from '../telling.ts';
import { Checkers } from './checkers.ts';
import { lastCrash } from './crash-notes.ts';
import { openResults, type KeptResults } from './kept-results.ts';
import { materialsFor } from './materials.ts';
import { folderFor, type Folder } from './teachers-files.ts';
import { warmUpsBefore, warmUpsDone } from './warm-ups.ts';

/** Drawing the grid takes time from marking, so rows are added this often at most. */
const REDRAW_MS = 1000;
/** A mark by hand is stored at each key, and counted when the keys have rested this long. */
const TYPING_MS = 400;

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
/** How many warm-ups there are, and how many each student has done, by name. */
export const warmUps = signal<{ count: number; done: Map<string, number> } | undefined>(undefined);

let session:
  { id: string; tools: Promise<{ results: KeptResults; checkers: Checkers }> } | undefined;
let running = new AbortController();
/** What `warmUps` was worked out from. */
let warmUpsOf: unknown[] = [];
/** The text of marked-work.json that the last run wrote, which is no reason to run again. */
let ownMarkedWork: string | undefined;

const entries = computed(() => entriesOf(files.value));

async function openTools(id: string): Promise<{ results: KeptResults; checkers: Checkers }> {
  const [results, crash] = await Promise.all([openResults(id), lastCrash(id)]);
  const culprit = crash?.culprit;
  if (culprit && record.value?.id === id)
    await changeRecord(({ heldBack }) => ({ heldBack: [...new Set([...heldBack, culprit])] }));
  return { results, checkers: new Checkers(id, Boolean(crash && !culprit)) };
}

const pointsIn = ({ steps, points }: Rubric): string =>
  steps.map(({ id }) => `${id} ${points[id]}`).join();

/** Shows each student as they are marked. Until then, their row from the run before stays in view. */
function showingRows(
  byHand: HandMark[],
  signal: AbortSignal,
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
      if (signal.aborted) return;
      plan = started;
      const before = marked.value;
      if (before && pointsIn(before.plan.rubric) === pointsIn(plan.rubric))
        for (const it of before.students) byName.set(it.row.student.name, it);
      else finished.value = undefined;
      progress.value = { stage: 'marking', done, count: plan.students.length };
      show();
    },
    onRow(row, marks) {
      if (signal.aborted) return;
      byName.set(row.student.name, { row, marks });
      progress.value = { stage: 'marking', done: ++done, count: plan?.students.length ?? 0 };
      if (performance.now() - shownAt > REDRAW_MS) show();
    },
  };
}

async function countWarmUps(plan: Plan, runners: Runner[], materials: Materials): Promise<void> {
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
  if (record.value && from[0] === files.value) {
    warmUpsOf = from;
    warmUps.value = all.length > 0 ? { count: all.length, done } : undefined;
  }
}

let showRows = (): void => {};

/** Gives up the run that is under way, and begins another after `waitMs`. */
export async function markClass({ waitMs = 0, hasPages = false } = {}): Promise<void> {
  running.abort();
  running = new AbortController();
  const { signal: given } = running;
  const now = record.value;
  if (!now || entries.value.length === 0) return closeClass();
  progress.value = { stage: 'marking', done: 0, count: marked.value?.plan.students.length ?? 0 };
  if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
  if (given.aborted) return;
  session ??= { id: now.id, tools: openTools(now.id) };
  const { results, checkers } = await session.tools;
  if (given.aborted) return;

  const materials = materialsFor(store.value, results.cache, given);
  const runners = checkers.runnersFor(given);
  const folder = folderFor(now);
  const rows = showingRows(now.byHand, given);
  showRows = rows.show;
  try {
    const result = await gradeClass(
      {
        title: now.title,
        entries: entries.value,
        list: now.list,
        words: [...now.steps, ...now.choices],
      },
      {
        ...materials,
        edition: editionIn(materials.store) as Edition,
        runners,
        skipsPages: !hasPages,
        out: {
          read(name) {
            const content = folder.get(name);
            return typeof content === 'string' ? bytesOf(content) : content;
          },
          write: (name, content) => void folder.set(name, content),
        },
        onStart: rows.onStart,
        onRow(row, marks) {
          rows.onRow(row, marks);
          if (!given.aborted) results.save();
        },
      },
    );
    const plan = marked.value?.plan;
    if (given.aborted || !plan) return;
    const markedWork = (ownMarkedWork = folder.get(MARKED_WORK) as string);
    // These outlast the run, so they must not end with it.
    const finder = createCopyFinder(
      materialsFor(store.value, results.cache, new AbortController().signal),
    );
    batch(() => {
      rows.show();
      finished.value = { result, plan, finder, folder, hasPages };
      progress.value = { stage: 'done' };
      if (markedWork !== now.markedWork) void changeRecord(() => ({ markedWork }));
    });
    await countWarmUps(plan, runners, materials);
  } catch (error) {
    if (given.aborted) return;
    const { why, choices } =
      error instanceof ChoiceNeeded ? error : { why: whyFailed(error), choices: undefined };
    progress.value = { stage: 'refused', why, choices };
  }
  if (given.aborted) return;
  results.save();
  checkers.close();
}

export function stopMarking(): void {
  const now = progress.value;
  if (now.stage !== 'marking') return;
  showRows();
  running.abort();
  void session?.tools.then(({ checkers }) => checkers.close());
  progress.value = { ...now, stage: 'stopped' };
}

/** Tests again what the clock or a crash cut short. `texts` are files that need no longer be held back. */
export async function testAgain(texts: string[]): Promise<void> {
  (await session?.tools)?.checkers.forgive();
  await changeRecord(({ heldBack }) => ({
    heldBack: heldBack.filter((it) => !texts.includes(it)),
  }));
  await markClass();
}

function closeClass(): void {
  running.abort();
  void session?.tools.then(({ checkers }) => checkers.close());
  [session, warmUpsOf, showRows] = [undefined, [], () => {}];
  batch(() => {
    marked.value = finished.value = warmUps.value = undefined;
    progress.value = { stage: 'empty' };
  });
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

/** Call this once. From then on, the marks follow the open class. */
export function followClass(): void {
  let last: Record<string, unknown> = {};
  effect(() => {
    const { id, title, workshopJson, steps, choices, list, answers, byHand, markedWork } =
      record.value ?? {};
    const next: typeof last = {
      id,
      files: files.value,
      title,
      workshopJson,
      steps,
      choices,
      list,
      answers,
      byHand,
      markedWork,
    };
    const changed = Object.keys(next).filter(
      (it) => next[it] !== last[it] && !(it === 'markedWork' && markedWork === ownMarkedWork),
    );
    last = next;
    untracked(() => {
      if (changed.includes('id')) closeClass();
      const isTyping = changed.join() === 'byHand';
      if (changed.length > 0 && !(isTyping && progress.value.stage === 'stopped'))
        void markClass({ waitMs: isTyping ? TYPING_MS : 0 });
    });
  });
}
