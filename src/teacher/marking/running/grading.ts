// Runs the grader on the open class, and runs it again whenever the teacher changes what it is given.
// Only a file that is new is tested: all else comes from the kept results.
import { batch, computed, effect, untracked } from '@preact/signals';
import { sleep } from '../../../base/sleep.ts';
import { bytesOf } from '../../../workspace/store.ts';
import { createCopyFinder } from '../../../grading/copies/copies.ts';
import { MARKED_WORK } from '../../../grading/file-names.ts';
import { gradeClass } from '../../../grading/grade-class.ts';
import { ChoiceNeeded } from '../../../grading/request.ts';
import { editionIn, type Edition } from '../../../workspace/edition.ts';
import { store } from '../course-of-class.ts';
import { entriesOf } from '../intake/handed-files.ts';
import { changeRecord, files, record } from '../keeping/classes.ts';
import { whyFailed } from '../telling.ts';
import { Checkers } from './checkers.ts';
import { lastCrash } from './crash-notes.ts';
import { openResults, type KeptResults } from './kept-results.ts';
import { finished, marked, progress, showingRows } from './marked.ts';
import { materialsFor } from './materials.ts';
import { folderFor } from './teachers-files.ts';
import { countWarmUps, forgetWarmUps } from './warm-ups.ts';

/** A mark by hand is stored at each key, and counted when the keys have rested this long. */
const TYPING_MS = 400;

let session:
  { id: string; tools: Promise<{ results: KeptResults; checkers: Checkers }> } | undefined;
let running = new AbortController();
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

let showRows = (): void => {};

/** Gives up the run that is under way, and begins another after `waitMs`. */
export async function markClass({ waitMs = 0, hasPages = false } = {}): Promise<void> {
  running.abort();
  running = new AbortController();
  const { signal: given } = running;
  const now = record.value;
  if (!now || entries.value.length === 0) return closeClass();
  progress.value = { stage: 'marking', done: 0, count: marked.value?.plan.students.length ?? 0 };
  if (waitMs > 0) await sleep(waitMs);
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
  [session, showRows] = [undefined, () => {}];
  batch(() => {
    marked.value = finished.value = undefined;
    forgetWarmUps();
    progress.value = { stage: 'empty' };
  });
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
