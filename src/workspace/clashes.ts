// A clash is an exercise that was changed in two places. The version that lost its place is backed up,
// and the question of which to use is a file, so that it lasts until the student has answered.
import * as v from 'valibot';
import { parseJson, version } from '../base/json.ts';
import { decodeText } from '../base/text.ts';
import type { Work } from '../course/work.ts';
import { backUp, replaceExercise } from './backups.ts';
import { workOfFile } from './kinds.ts';
import { textIn, type Store } from './store.ts';

export const CLASHES_FOLDER = '.cache/clashes-v1';

const schema = v.object({
  version: version(1),
  file: v.string(),
  /** `typed` if the version that lost its place is the one that was typed in the page. */
  lost: v.picklist(['typed', 'other']),
  text: v.string(),
});

export type Clash = v.InferOutput<typeof schema> & { work: Work };

export const clashFile = ({ id }: Work): string => `${CLASHES_FOLDER}/${id}`;

/** A version with no work in it is no loss, and raises no question. */
export function noteClash(
  store: Store,
  work: Work,
  lost: Clash['lost'],
  content: Uint8Array,
): void {
  if (!backUp(store, work, 'elsewhere', content)) return;
  const clash = { version: 1, file: work.files.exercise, lost, text: decodeText(content) };
  store.write(clashFile(work), JSON.stringify(clash));
}

/** Those that are still a question: the file differs from the version that lost its place. */
export function clashesIn(store: Store): Clash[] {
  return store.list(CLASHES_FOLDER).flatMap((name) => {
    try {
      const clash = parseJson(schema, textIn(store, `${CLASHES_FOLDER}/${name}`) ?? '');
      const work = workOfFile(clash.file);
      return work && textIn(store, clash.file) !== clash.text ? [{ ...clash, work }] : [];
    } catch {
      // A damaged question loses nothing, as its version is also a backup.
      return [];
    }
  });
}

export function settle(store: Store, { work, text }: Clash, wanted: 'file' | 'lost'): void {
  if (wanted === 'lost') replaceExercise(store, work, 'restore', text);
  store.remove(clashFile(work));
}
