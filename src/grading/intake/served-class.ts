// The students in the folder of `npm run class`. Each is read as the hand-in that their page would make.
import { steps } from '../../course/catalogue.ts';
import {
  parseStudentRecord,
  STUDENT_FOLDER,
  STUDENT_RECORD,
} from '../../workspace/class-folder.ts';
import { LARGEST_EXERCISE, starterOf } from '../../workspace/files.ts';
import { nameOf } from '../../workspace/history-files.ts';
import { bytesOf, type Store } from '../../workspace/store.ts';
import { InputError } from '../../base/input-error.ts';
import { childrenOf, folderOf, whyUnreadable, type Entry } from './entry.ts';
import type { Student } from './student.ts';

export interface ServedClass {
  students: Omit<Student, 'page'>[];
  /** The names of those whom the teacher took out of the class. */
  removed: string[];
  /** All else that is at the top of the class, such as the zip of a student who worked at home. */
  others: Entry[];
}

const childOf = (entry: Entry, name: string): Entry | undefined =>
  childrenOf(entry).find((it) => it.name === name);

/** The server keeps only the files that differ from their starters. */
function withStarters(store: Store, exercises: Entry | undefined): Entry[] {
  const kept = (exercises ? childrenOf(exercises) : []).flatMap((folder) =>
    childrenOf(folder).map(({ name }) => `exercises/${folder.name}/${name}`),
  );
  const starters = steps
    .filter(({ files }) => !kept.includes(files.exercise))
    .map((step): Entry => {
      const bytes = bytesOf(starterOf(store, step)) as Uint8Array<ArrayBuffer>;
      return {
        kind: 'file',
        name: nameOf(step.files.exercise),
        size: bytes.length,
        read: async () => bytes,
      };
    });
  return [...(exercises ? [exercises] : []), ...starters];
}

export async function readServedClass(store: Store, entries: Entry[]): Promise<ServedClass> {
  const found: ServedClass = { students: [], removed: [], others: [] };
  for (const entry of entries) {
    const file = STUDENT_FOLDER.test(entry.name) ? childOf(entry, STUDENT_RECORD) : undefined;
    if (!file) {
      // A server that was killed as a student joined may leave a folder with nothing in it.
      if (!STUDENT_FOLDER.test(entry.name) || childrenOf(entry).length > 0)
        found.others.push(entry);
      continue;
    }
    try {
      if (file.kind !== 'file' || file.size > LARGEST_EXERCISE)
        throw new InputError('It cannot be read.');
      const { name, formerNames, isRemoved } = parseStudentRecord(await file.read());
      const work = folderOf(name, withStarters(store, childOf(entry, 'exercises')));
      if (isRemoved) found.removed.push(name);
      else
        found.students.push({
          name,
          formerNames,
          label: name,
          entries: [work],
          isInOrder: false,
          notes: [],
        });
    } catch (error) {
      throw new InputError(`${entry.name}/${STUDENT_RECORD}: ${whyUnreadable(error)}`);
    }
  }
  return found;
}
