// A backup is a byte-for-byte copy of exercises/FOLDER/NAME.ts at .backups/v1/FOLDER/NAME/NUMBER.ts.
// None is ever deleted.
import { InputError } from '../base/input-error.ts';
import { decodeText } from '../base/text.ts';
import type { Work } from '../course/work.ts';
import { starterOf } from './files.ts';
import { isSameBytes, type Store } from './store.ts';

const folderOf = (work: Work): string =>
  work.files.exercise.replace(/^exercises(.*)\.ts$/, '.backups/v1$1');
const numberOf = (file: string): number => parseInt(file.slice(file.lastIndexOf('/') + 1));

/** Oldest first. */
function backupsOf(store: Store, work: Work): string[] {
  const folder = folderOf(work);
  return store
    .list(folder)
    .filter((name) => /^\d+\.ts$/.test(name))
    .map((name) => `${folder}/${name}`)
    .sort((a, b) => numberOf(a) - numberOf(b));
}

/** Keeps a version of an exercise, unless it holds no work. Returns the backup's path. */
export function backUp(
  store: Store,
  work: Work,
  content = store.read(work.files.exercise),
): string | undefined {
  if (!content || [starterOf(store, work), ''].includes(decodeText(content))) return undefined;
  const last = backupsOf(store, work).at(-1);
  if (last && isSameBytes(store.read(last), content)) return last;
  const number = last ? numberOf(last) + 1 : 1;
  const file = `${folderOf(work)}/${String(number).padStart(3, '0')}.ts`;
  store.write(file, content);
  return file;
}

/** Gives an exercise new content. Returns the path of the backup of what it held. */
export function replaceExercise(
  store: Store,
  work: Work,
  content: Uint8Array | string,
): string | undefined {
  const backup = backUp(store, work);
  store.write(work.files.exercise, content);
  return backup;
}

export function resetExercise(store: Store, work: Work): string | undefined {
  return replaceExercise(store, work, starterOf(store, work));
}

/** Brings back the last backup that differs from the file, if one does. */
export function restoreExercise(store: Store, work: Work): { from?: string; replaced?: string } {
  const current = store.read(work.files.exercise);
  // An empty one holds no work: its writing was cut short.
  const backups = backupsOf(store, work).filter((file) => store.sizeOf(file));
  if (backups.length === 0) {
    throw new InputError(`${work.id} has no backup yet. One is made each time you reset it.`);
  }
  const from = backups.findLast((file) => !isSameBytes(store.read(file), current));
  const content = from && store.read(from);
  return content ? { from, replaced: replaceExercise(store, work, content) } : {};
}
