import { unescaped } from '../sheets/write-csv.ts';
import { keyOf, type Sender } from '../sites/site.ts';
import { senderOf } from '../sites/sites.ts';
import { idKey } from '../who/names.ts';
import type { Entry } from './entry.ts';

/** Whoever handed in one piece of work, which may be a group. Each has a row in grades.csv. */
export interface Student {
  /** Their row in grades.csv. No two students have the same. */
  name: string;
  /** What people call them: their name in the class list, or else `name` without what a course site has added. */
  label: string;
  /** In a served class, what they were called before the teacher renamed them. */
  formerNames?: string[];
  /** Their files and folders at the top of the class. */
  entries: Entry[];
  /** True if those are known to be oldest first. */
  isInOrder: boolean;
  /** The file name of their feedback page. */
  page: string;
  /** Of their last upload, if the class came from a course site. */
  sender?: Sender;
  /** For the student as well as the teacher. */
  notes: string[];
}

/** A name that stays the same when the student sends another file. */
export function lastingName({ name, sender }: Pick<Student, 'name' | 'sender'>): string {
  if (!sender) return name;
  return sender.label.endsWith(sender.id) ? sender.label : `${sender.label}_${sender.id}`;
}

/** The students whom a teacher may mean by a cell: by their row today, by an earlier one, or by id. */
export function studentsCalled(cell: string, students: Student[]): Student[] {
  const typed = unescaped(cell);
  const isTyped = (name?: string): boolean => name !== undefined && idKey(name) === idKey(typed);
  const sender = senderOf(typed) ?? senderOf(`${typed}_file`);
  const tests: ((student: Student) => boolean | undefined)[] = [
    ({ name }) => name === typed,
    (it) => [it.name, it.sender?.label, lastingName(it)].some(isTyped),
    (it) => it.sender && (isTyped(it.sender.id) || (sender && keyOf(sender) === keyOf(it.sender))),
    ({ formerNames }) => formerNames?.some(isTyped),
    // Of several hand-ins under one name, the one that is graded.
    ({ entries }) => entries.some(({ name }) => isTyped(name.replace(/\.zip$/i, ''))),
  ];
  for (const test of tests) {
    const found = students.filter(test);
    if (found.length > 0) return found;
  }
  return [];
}
