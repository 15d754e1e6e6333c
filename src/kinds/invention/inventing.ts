// How a student's inventions come and go.
import { InputError, quote } from '../../base/input-error.ts';
import { decodeText } from '../../base/text.ts';
import { asFlag, whyNotInvention } from '../../course/flag-names.ts';
import { inventionOf, inventionsIn } from '../../course/inventions.ts';
import type { Settings } from '../../course/settings.ts';
import type { Work } from '../../course/work.ts';
import { replaceExercise } from '../../workspace/backups.ts';
import { isFeatureText, LARGEST_EXERCISE, starterOf } from '../../workspace/files.ts';
import { catalogueIn } from '../../workspace/kinds.ts';
import { looseName } from '../../workspace/read-work.ts';
import { textIn, type Store } from '../../workspace/store.ts';
import { MOST_INVENTIONS, testsOf } from './kind.ts';

function newInvention(store: Store, typed: string, { presets }: Settings): Work {
  const flag = asFlag(typed);
  const invented = inventionsIn(catalogueIn(store));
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
export function invent(store: Store, typed: string, settings: Settings): Work {
  const invention = newInvention(store, typed, settings);
  for (const it of [testsOf(invention), invention])
    replaceExercise(store, it, 'reset', starterOf(store, it));
  return invention;
}

export function checkFeatureSize(bytes: number): void {
  if (bytes > LARGEST_EXERCISE) throw new InputError('It is over the limit of 200 KB.');
}

/** A friend's file, as the feature that its name makes it. It writes nothing. */
export function readFeature(
  store: Store,
  name: string,
  bytes: Uint8Array,
  settings: Settings,
): { invention: Work; wouldReplace: boolean } {
  checkFeatureSize(bytes.length);
  const text = decodeText(bytes);
  if (!isFeatureText(text))
    throw new InputError('It is not a feature: it has no line that begins export const feature.');
  const typed = looseName(name);
  const same = inventionsIn(catalogueIn(store)).find(({ id }) => id === asFlag(typed));
  if (same) return { invention: same, wouldReplace: textIn(store, same.files.exercise) !== text };
  try {
    return { invention: newInvention(store, typed, settings), wouldReplace: false };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message} Its name comes from the file's, so rename the file.`);
  }
}

/** The student's own tests of it stay. An empty file of tests goes, so that the usual first test is back. */
export function takeFeature(store: Store, invention: Work, bytes: Uint8Array): void {
  const tests = testsOf(invention).files.exercise;
  if (textIn(store, invention.files.exercise) !== decodeText(bytes))
    replaceExercise(store, invention, 'open', bytes);
  if (store.sizeOf(tests) === 0) store.remove(tests);
}

/** Its files are backed up, and a new feature of the same name has them in its history. */
export function removeInvention(store: Store, invention: Work): void {
  for (const it of [testsOf(invention), invention]) replaceExercise(store, it, 'remove', undefined);
}
