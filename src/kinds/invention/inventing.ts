// How a student's inventions come and go.
import { InputError, quote } from '../../base/input-error.ts';
import { decodeText } from '../../base/text.ts';
import { asFlag, whyNotInvention } from '../../course/flag-names.ts';
import { inventionOf, inventionsIn } from '../../course/inventions.ts';
import type { Settings } from '../../course/settings.ts';
import type { Work } from '../../course/work.ts';
import { replaceExercise } from '../../workspace/backups.ts';
import { LARGEST_EXERCISE, starterOf } from '../../workspace/files.ts';
import { catalogueIn, extrasIn } from '../../workspace/kinds.ts';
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
    replaceExercise(store, it, starterOf(store, it));
  return invention;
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
): Work {
  checkFeatureSize(bytes.length);
  const text = decodeText(bytes);
  if (!/\bexport\b[^]*\bfeature\b/.test(text))
    throw new InputError('It is not a feature: it has no line that begins export const feature.');
  const typed = name.replace(/( ?\(\d+\))?(\.(ts|txt))+$/i, '');
  const same = extrasIn(store).find(({ id }) => id === asFlag(typed));
  if (same && textIn(store, same.files.exercise) === text) return same;
  try {
    const invention = newInvention(store, typed, settings);
    store.write(invention.files.exercise, bytes);
    return invention;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message} Its name comes from the file's, so rename the file.`);
  }
}

/** Its files are backed up, and a new feature of the same name can restore them. */
export function removeInvention(store: Store, invention: Work): void {
  for (const it of [testsOf(invention), invention]) replaceExercise(store, it, '');
}
