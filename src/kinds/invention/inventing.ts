// The hunts, repairs and inventions that a student has, and how they come and go.
import { InputError, quote } from '../../base/input-error.ts';
import { decodeText } from '../../base/text.ts';
import type { Verdict } from '../../checker/verdict.ts';
import { steps, type Step } from '../../course/catalogue.ts';
import {
  hunts,
  HUNTS_FOLDER,
  inventionOf,
  OWN_FOLDER,
  repairOf,
  stepOfFile,
  testsOf,
} from '../../course/inventions.ts';
import { asFlag, whyNotInvention } from '../../course/flag-names.ts';
import type { Settings } from '../../course/settings.ts';
import { replaceExercise } from '../../workspace/backups.ts';
import { LARGEST_EXERCISE, starterOf } from '../../workspace/files.ts';
import { textIn, type Store } from '../../workspace/store.ts';

export const MOST_INVENTIONS = 20;

const filesIn = (store: Store, folder: string): string[] =>
  store
    .list(folder)
    .map((name) => `${folder}/${name}`)
    .sort();

/** Those that have a file. An invention's tests follow it. With both its files empty, it is gone. */
export function extrasIn(store: Store): Step[] {
  const found = (folder: string): Step[] =>
    filesIn(store, folder).flatMap((it) => stepOfFile(it) ?? []);
  const invented = found(OWN_FOLDER)
    .filter(({ files }) => store.sizeOf(files.exercise))
    .map((it) => it.of ?? it)
    .filter(({ files }) => store.sizeOf(files.exercise) !== undefined);
  return [...found(HUNTS_FOLDER), ...[...new Set(invented)].flatMap((it) => [it, testsOf(it)])];
}

/** All that a student may be working on. */
export function workIn(store: Store): Step[] {
  return [...new Set([...steps, ...hunts, ...extrasIn(store)])];
}

export const workFiles = (store: Store): string[] =>
  workIn(store).map(({ files }) => files.exercise);

/** Says why each file that is meant as an invention cannot be one. */
export function misnamedIn(store: Store): string[] {
  return filesIn(store, OWN_FOLDER).flatMap((file) => {
    const name = /([^/.][^/]*)\.ts$/.exec(file)?.[1];
    const why = name && !/\/\.|\.test\.ts$/.test(file) && whyNotInvention(name);
    return why ? `${file} cannot be a feature. ${why} Rename the file.` : [];
  });
}

function newInvention(store: Store, typed: string, { presets }: Settings): Step {
  const flag = asFlag(typed);
  const invented = extrasIn(store).filter(({ kind }) => kind === 'invention');
  const why = invented.some((it) => it.flag === flag)
    ? 'You already have a feature of that name.'
    : whyNotInvention(flag, Object.keys(presets));
  if (why) throw new InputError(`A new feature cannot be called ${quote(typed)}. ${why}`);
  if (invented.length >= MOST_INVENTIONS)
    throw new InputError(
      `You have ${MOST_INVENTIONS} features, which is the limit. Remove one first.`,
    );
  return inventionOf(flag);
}

/** Writes the two files of a small feature that works. */
export function invent(store: Store, typed: string, settings: Settings): Step {
  const step = newInvention(store, typed, settings);
  for (const it of [testsOf(step), step]) replaceExercise(store, it, starterOf(store, it));
  return step;
}

export function checkFeatureSize(bytes: number): void {
  if (bytes > LARGEST_EXERCISE) throw new InputError('It is over the limit of 200 KB.');
}

/** Takes in a friend's file, under its own name. It never replaces a feature that is here. */
export function openFeature(
  store: Store,
  name: string,
  bytes: Uint8Array,
  settings: Settings,
): Step {
  checkFeatureSize(bytes.length);
  const text = decodeText(bytes);
  if (!/\bexport\b[^]*\bfeature\b/.test(text))
    throw new InputError('It is not a feature: it has no line that begins export const feature.');
  const typed = name.replace(/( ?\(\d+\))?(\.(ts|txt))+$/i, '');
  const same = extrasIn(store).find(({ id }) => id === asFlag(typed));
  if (same && textIn(store, same.files.exercise) === text) return same;
  try {
    const step = newInvention(store, typed, settings);
    store.write(step.files.exercise, bytes);
    return step;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message} Its name comes from the file's, so rename the file.`);
  }
}

/** Its files are backed up, and a new feature of the same name can restore them. */
export function removeInvention(store: Store, step: Step): void {
  for (const it of [testsOf(step), step]) replaceExercise(store, it, '');
}

/** Why a bug's code is still hidden, given the verdicts of its hunt and of the step itself. */
export function whyHidden(
  number: number,
  hunt: Verdict,
  step: Verdict | undefined,
): string | undefined {
  if (!hunt.catches?.[number - 1]) return `Catch bug ${number} first.`;
  return step?.status === 'passed'
    ? undefined
    : "A bug's code is nearly the answer, so it stays hidden until you have solved the step.";
}

/** Writes the bug's code to a file of its own, unless that is there already. */
export function openBug(store: Store, of: Step, number: number): Step {
  const repair = repairOf(of, number);
  const { exercise } = repair.files;
  if (store.sizeOf(exercise) === undefined) store.write(exercise, starterOf(store, repair));
  return repair;
}
