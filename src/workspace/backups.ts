// A backup is a byte-for-byte copy of exercises/FOLDER/NAME.ts at .backups/v1/FOLDER/NAME/NUMBER.ts.
// None is ever deleted.
import { InputError } from '../base/input-error.ts';
import { decodeText } from '../base/text.ts';
import type { Step } from '../course/catalogue.ts';
import { starterOf } from './files.ts';
import { isSameBytes, type Store } from './store.ts';

const folderOf = (step: Step): string =>
  step.files.exercise.replace(/^exercises(.*)\.ts$/, '.backups/v1$1');
const numberOf = (file: string): number => parseInt(file.slice(file.lastIndexOf('/') + 1));

/** Oldest first. */
function backupsOf(store: Store, step: Step): string[] {
  const folder = folderOf(step);
  return store
    .list(folder)
    .filter((name) => /^\d+\.ts$/.test(name))
    .map((name) => `${folder}/${name}`)
    .sort((a, b) => numberOf(a) - numberOf(b));
}

/** Keeps a version of an exercise, unless it holds no work. Returns the backup's path. */
export function backUp(
  store: Store,
  step: Step,
  work = store.read(step.files.exercise),
): string | undefined {
  if (!work || [starterOf(store, step), ''].includes(decodeText(work))) return undefined;
  const last = backupsOf(store, step).at(-1);
  if (last && isSameBytes(store.read(last), work)) return last;
  const number = last ? numberOf(last) + 1 : 1;
  const file = `${folderOf(step)}/${String(number).padStart(3, '0')}.ts`;
  store.write(file, work);
  return file;
}

/** Gives an exercise new content. Returns the path of the backup of what it held. */
export function replaceExercise(
  store: Store,
  step: Step,
  content: Uint8Array | string,
): string | undefined {
  const backup = backUp(store, step);
  store.write(step.files.exercise, content);
  return backup;
}

export function resetExercise(store: Store, step: Step): string | undefined {
  return replaceExercise(store, step, starterOf(store, step));
}

/** Brings back the last backup that differs from the file, if one does. */
export function restoreExercise(store: Store, step: Step): { from?: string; replaced?: string } {
  const current = store.read(step.files.exercise);
  // An empty one holds no work: its writing was cut short.
  const backups = backupsOf(store, step).filter((file) => store.sizeOf(file));
  if (backups.length === 0) {
    throw new InputError(`${step.id} has no backup yet. One is made each time you reset it.`);
  }
  const from = backups.findLast((file) => !isSameBytes(store.read(file), current));
  const content = from && store.read(from);
  return content ? { from, replaced: replaceExercise(store, step, content) } : {};
}
