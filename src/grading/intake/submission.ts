import path from 'node:path';
import { decodeText } from '../../base/text.ts';
import { isStep, type Step, type Work } from '../../course/work.ts';
import { disk } from '../../node/disk.ts';
import { isUntouched, LARGEST_EXERCISE } from '../../workspace/files.ts';
import { MANIFEST, parseManifest, type Manifest } from '../../workspace/handin.ts';
import { kindOf } from '../../workspace/kinds.ts';
import { TooBig, walk, whyUnreadable, type Entry, type Found } from '../node/walk.ts';
import { extraOfPath, isRepair, stepInName, stepOfShortName } from './step-of-file.ts';

const MOST_STEP_FILES = 500;
const MOST_LISTED = 5;
/** The folders of a project whose files are named after steps, yet are not the student's work. */
const WORKSHOP_FOLDER = /(^|\/)(solutions|starters|tests)( - copy| copy)?( \(?\d+\)?)?(\.zip)?\//i;
const EXERCISES_FOLDER = /(^|\/)exercises\//i;
const OWN_FOLDER = /(^|\/)exercises\/own\//i;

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
}

/** Finds one student's file for each of `graded`, in whatever they handed in. `isInOrder` says that later entries are newer. */
export async function readSubmission(
  entries: Entry[],
  graded: Step[],
  isInOrder = false,
): Promise<Submission> {
  const notes: string[] = [];
  const candidates: { step: Work; work: SentFile; entry: number; isSurelyAnExercise: boolean }[] =
    [];
  const unknown: string[] = [];
  const withheld = new Set<string>();
  let manifest: Manifest | undefined;
  let isProject = false;

  async function readManifest(file: Found): Promise<void> {
    try {
      if (file.size <= LARGEST_EXERCISE && (isInOrder || !manifest))
        manifest = parseManifest(await file.read());
    } catch (error) {
      notes.push(`${file.path} was ignored: ${whyUnreadable(error)}`);
    }
  }

  async function onFile(file: Found, entry: number): Promise<void> {
    const name = path.posix.basename(file.path);
    const extra = extraOfPath(file.path);
    const named = extra ?? stepInName(name)?.step;
    // A feature may have been given a step's name, and is not that step's file.
    const step = named ?? (OWN_FOLDER.test(file.path) ? undefined : stepOfShortName(name));
    const folder = WORKSHOP_FOLDER.exec(file.path)?.[2];
    isProject ||= /(^|\/)(package\.json$|src\/(rules|workshop|cli)\/)/.test(file.path);
    if (folder) {
      if (named) withheld.add(`${folder}/`);
    } else if (name === MANIFEST) {
      await readManifest(file);
    } else if (isRepair(name)) {
      // It is practice, and begins as most of an answer.
    } else if (!step) {
      unknown.push(file.path);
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
      ({ work: it }) => !(isBeside && 'text' in it && isUntouched(disk, step, it.text)),
    );
    const found = begun.length > 0 ? begun : all.slice(-1);
    const newest = found.filter(
      ({ entry }) => !isInOrder || entry === found[found.length - 1].entry,
    );
    if (differ(found.map((it) => it.work)) && newest.length < found.length) replaced.push(step.id);
    work.set(step.id, theOnly(newest.map((it) => it.work)));
  }
  if (replaced.length > 0)
    notes.push(
      `More than one version was sent of ${listed(replaced)}. The last to be uploaded is graded.`,
    );

  if (notes.length > MOST_LISTED) {
    notes.splice(MOST_LISTED, Infinity, `There are ${notes.length - MOST_LISTED} more like these.`);
  }
  if (work.size === 0 && notes.length === 0) notes.push('No file for a graded step was found.');
  if (work.size === 0 && withheld.size > 0) {
    notes.push(`Files in ${listed([...withheld])} are never taken for a student's work.`);
  }
  const strays = unknown.filter((it) => !isProject || EXERCISES_FOLDER.test(it));
  if (graded.some(({ id }) => !work.has(id)) && strays.length > 0) {
    notes.push(`Not named like a step's file, so not graded: ${listed(strays)}.`);
  }
  const extraFiles = taken.flatMap(({ step }) => (isStep(step) ? [] : step.files.exercise));
  return { work, extraFiles: [...new Set(extraFiles)], notes, manifest };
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
