import { decodeText } from '../../base/text.ts';
import { isStep, type Step, type Work } from '../../course/work.ts';
import { isUntouched, LARGEST_EXERCISE } from '../../workspace/files.ts';
import { MANIFEST, parseManifest, type Manifest } from '../../workspace/handin.ts';
import { kindOf } from '../../workspace/kinds.ts';
import { TooBig, walk, type Found } from './walk.ts';
import { wrongPage } from './wrong-page.ts';
import type { Store } from '../../workspace/store.ts';
import type { Cache } from '../cache.ts';
import { whyUnreadable, type Entry } from './entry.ts';
import { extraOfPath, isRepair, stepInName, stepOfShortName } from './step-of-file.ts';

const MOST_STEP_FILES = 500;
const MOST_LISTED = 5;
/** The folders of a project whose files are named after steps, yet are not the student's work. */
const WORKSHOP_FOLDER = /(^|\/)(solutions|starters|tests)( - copy| copy)?( \(?\d+\)?)?(\.zip)?\//i;
const EXERCISES_FOLDER = /(^|\/)exercises\//i;
const OWN_FOLDER = /(^|\/)exercises\/own\//i;

/** A zip up to this size is known again by its bytes. */
const LARGEST_REMEMBERED = 2 ** 20;

/** The file to grade for one step, or why there is none. */
export type SentFile = { path: string } & ({ text: string } | { problem: string });

export interface Submission {
  /** By step id. A step that was not handed in is absent. Hunts and inventions are always looked for. */
  work: Map<string, SentFile>;
  /** Where each of those files that is not a step's belongs, such as `exercises/own/poison.ts`. */
  extraFiles: string[];
  /** What is odd about the submission as a whole. */
  notes: string[];
  manifest?: Manifest;
  /** True if uploads differ, and nothing says which is the later. The marks are then too low. */
  isInDoubt?: boolean;
}

/** Finds one student's file for each of `graded`, in whatever they handed in. `isInOrder` says that later entries are newer. */
export async function readSubmission(
  store: Store,
  entries: Entry[],
  graded: Step[],
  isInOrder = false,
): Promise<Submission> {
  const notes: string[] = [];
  const candidates: { step: Work; work: SentFile; entry: number; isSurelyAnExercise: boolean }[] =
    [];
  const unknown: string[] = [];
  const pages: string[] = [];
  const withheld = new Set<string>();
  const manifests = new Map<number, Manifest>();
  let isProject = false;

  async function readManifest(file: Found, entry: number): Promise<void> {
    try {
      if (file.size <= LARGEST_EXERCISE && !manifests.has(entry))
        manifests.set(entry, parseManifest(await file.read()));
    } catch (error) {
      notes.push(`${file.path} was ignored: ${whyUnreadable(error)}`);
    }
  }

  async function onFile(file: Found, entry: number): Promise<void> {
    const name = file.path.slice(file.path.lastIndexOf('/') + 1);
    const extra = extraOfPath(file.path);
    const named = extra ?? stepInName(name)?.step;
    // A feature may have been given a step's name, and is not that step's file.
    const step = named ?? (OWN_FOLDER.test(file.path) ? undefined : stepOfShortName(name));
    const folder = WORKSHOP_FOLDER.exec(file.path)?.[2];
    isProject ||= /(^|\/)(package\.json$|src\/(rules|workshop|cli)\/)/.test(file.path);
    if (folder) {
      if (named) withheld.add(`${folder}/`);
    } else if (name === MANIFEST) {
      await readManifest(file, entry);
    } else if (isRepair(name)) {
      // It is practice, and begins as most of an answer.
    } else if (!step) {
      const sentInstead = await wrongPage(file);
      if (sentInstead) pages.push(sentInstead);
      else unknown.push(file.path);
    } else if (extra ? kindOf(extra).marking : graded.includes(step as Step)) {
      const isSurelyAnExercise = named !== undefined || EXERCISES_FOLDER.test(file.path);
      if (
        candidates.push({ step, work: await readWork(file), entry, isSurelyAnExercise }) >
        MOST_STEP_FILES
      ) {
        throw new TooBig(`${MOST_STEP_FILES} step files`);
      }
    }
  }

  try {
    await walk(entries, { onFile, onNote: (note) => notes.push(note) });
  } catch (error) {
    if (!(error instanceof TooBig)) throw error;
    return {
      work: new Map(),
      extraFiles: [],
      notes: [`Not graded: it is over the limit of ${error.message}.`],
    };
  }

  // A project has source files of its own with names such as reset.ts.
  const taken = candidates.filter((it) => it.isSurelyAnExercise || !isProject);
  // If the site does not say which upload is the later, the hand-ins themselves may.
  const timeOf = (entry: number): string => manifests.get(entry)?.madeAt ?? '';
  const sent = [...new Set(taken.map(({ entry }) => entry))];
  const isTimed = !isInOrder && new Set(sent.map(timeOf).filter(Boolean)).size === sent.length;
  if (isTimed) taken.sort((a, b) => timeOf(a.entry).localeCompare(timeOf(b.entry), 'en'));
  const manifest = manifests.get(taken.at(-1)?.entry ?? 0) ?? [...manifests.values()].at(-1);
  let isInDoubt = false;
  const work = new Map<string, SentFile>();
  const replaced: string[] = [];
  for (const step of new Map(
    [...graded, ...taken.map((it) => it.step)].map((it) => [it.id, it]),
  ).values()) {
    const all = taken.filter((it) => it.step.id === step.id);
    if (all.length === 0) continue;
    // A hand-in holds every step's file, and a starter in it is no rival to work that was sent beside it.
    const isBeside = all.some(({ entry }) => entry !== all[0].entry);
    const begun = all.filter(
      ({ work: it }) => !(isBeside && 'text' in it && isUntouched(store, step, it.text)),
    );
    const found = begun.length > 0 ? begun : all.slice(-1);
    const newest = found.filter(
      ({ entry }) => !(isInOrder || isTimed) || entry === found[found.length - 1].entry,
    );
    if (differ(found.map((it) => it.work)) && newest.length < found.length) replaced.push(step.id);
    isInDoubt ||=
      differ(newest.map((it) => it.work)) && newest.some(({ entry }) => entry !== newest[0].entry);
    work.set(step.id, theOnly(newest.map((it) => it.work)));
  }
  if (replaced.length > 0)
    notes.push(
      `More than one version was sent of ${listed(replaced)}. The last to be uploaded is graded.`,
    );

  if (notes.length > MOST_LISTED) {
    notes.splice(MOST_LISTED, Infinity, `There are ${notes.length - MOST_LISTED} more like these.`);
  }
  if (work.size === 0 && pages.length > 0) notes.push(pages[0]);
  if (work.size === 0 && notes.length === 0) notes.push('No file for a graded step was found.');
  if (work.size === 0 && withheld.size > 0) {
    notes.push(`Files in ${listed([...withheld])} are never taken for a student's work.`);
  }
  const strays = unknown.filter((it) => !isProject || EXERCISES_FOLDER.test(it));
  if (graded.some(({ id }) => !work.has(id)) && strays.length > 0) {
    notes.push(`Not named like a step's file, so not graded: ${listed(strays)}.`);
  }
  const extraFiles = taken.flatMap(({ step }) => (isStep(step) ? [] : step.files.exercise));
  return { work, extraFiles: [...new Set(extraFiles)], notes, manifest, isInDoubt };
}

/** Unzipping is most of a second run, so what was found in one small file is kept in the cache. */
export async function rememberedSubmission(
  { store, cache }: { store: Store; cache: Cache },
  entries: Entry[],
  graded: Step[],
  isInOrder = false,
): Promise<Submission> {
  const [file, other] = entries;
  const isSmall = !other && file.kind === 'file' && file.size < LARGEST_REMEMBERED;
  // If it cannot be read, reading it as a submission says why.
  const bytes = isSmall && (await file.read().catch(() => undefined));
  if (!bytes) return readSubmission(store, entries, graded, isInOrder);
  const ids = graded.map(({ id }) => id);
  const { work, ...rest } = await cache(['submission', file.name, ids, bytes], async () => {
    const held = { ...file, read: async () => bytes, open: async () => new Blob([bytes]) };
    const submission = await readSubmission(store, [held], graded, isInOrder);
    return { ...submission, work: [...submission.work] };
  });
  return { ...rest, work: new Map(work) };
}

async function readWork(file: Found): Promise<SentFile> {
  const refuse = (why: string): SentFile => ({ path: file.path, problem: `${file.path}: ${why}` });
  if (file.size > LARGEST_EXERCISE) {
    return refuse(`It is over the limit of ${LARGEST_EXERCISE / 1024} KB for an exercise.`);
  }
  try {
    return { path: file.path, text: decodeText(await file.read()) };
  } catch (error) {
    return refuse(whyUnreadable(error));
  }
}

const differ = (found: SentFile[]): boolean =>
  new Set(found.map((it) => ('text' in it ? it.text.trim() : it))).size > 1;

/** Copies with the same text are one file. Between files that differ, nothing is guessed. */
function theOnly(found: SentFile[]): SentFile {
  if (!differ(found)) return found[0];
  const paths = listed(found.map((it) => it.path));
  return {
    path: found[0].path,
    problem: `More than one file could be this step's, and they differ: ${paths}. Keep only one.`,
  };
}

function listed(names: string[]): string {
  const shown = names.slice(0, MOST_LISTED).map((it) => it.replace(/^.+(.{150})$/su, '…$1'));
  const more = names.length - shown.length;
  return shown.join(', ') + (more > 0 ? ` and ${more} more` : '');
}
