// Whatever replaces an exercise, other than typing, first makes a backup of it, byte for byte.
import { InputError } from '../base/input-error.ts';
import { decodeText } from '../base/text.ts';
import type { Work } from '../course/work.ts';
import { starterOf } from './files.ts';
import { addToHistory, backupsAmong, historyFoldersOf, type Replacer } from './history-files.ts';
import { addEntry, holdsWork } from './history.ts';
import { isSameBytes, type Store } from './store.ts';

/** Oldest first. */
function backupsOf(store: Store, work: Work): string[] {
  const folder = historyFoldersOf(work.files.exercise).backups;
  return backupsAmong(store.list(folder)).map((name) => `${folder}/${name}`);
}

/** Keeps a version of an exercise for good, unless it holds no work. Returns the backup's path. */
export function backUp(
  store: Store,
  work: Work,
  why: Replacer,
  content = store.read(work.files.exercise),
): string | undefined {
  if (!content || !holdsWork(store, work, decodeText(content))) return undefined;
  const last = backupsOf(store, work).at(-1);
  const file =
    last && isSameBytes(store.read(last), content)
      ? last
      : addToHistory(store, `${historyFoldersOf(work.files.exercise).backups}/001.ts`, content);
  addEntry(store, work, why, decodeText(content));
  return file;
}

/** Gives an exercise new content or, with none, removes it. Returns the path of the backup of what it held. */
export function replaceExercise(
  store: Store,
  work: Work,
  why: Replacer,
  content: Uint8Array | string | undefined,
): string | undefined {
  const backup = backUp(store, work, why);
  if (content === undefined) store.remove(work.files.exercise);
  else store.write(work.files.exercise, content);
  return backup;
}

export function resetExercise(store: Store, work: Work): string | undefined {
  return replaceExercise(store, work, 'reset', starterOf(store, work));
}

/** Brings back the last backup that differs from the file, if one does. */
export function restoreExercise(store: Store, work: Work): { from?: string; replaced?: string } {
  const current = store.read(work.files.exercise);
  // An empty one holds no work: its writing was cut short.
  const backups = backupsOf(store, work).filter((file) => store.sizeOf(file));
  if (backups.length === 0) {
    throw new InputError(
      `${work.id} has no backup yet. One is made each time you reset it.\n` +
        `To see its other versions: npm run history -- ${work.id}`,
    );
  }
  const from = backups.findLast((file) => !isSameBytes(store.read(file), current));
  const content = from && store.read(from);
  return content ? { from, replaced: replaceExercise(store, work, 'restore', content) } : {};
}
