// A teacher knows students by the class list, and not by what their files are called.
import { fileNameFor } from '../../workspace/file-name.ts';
import { numbering } from '../intake/roster.ts';
import type { Student } from '../intake/student.ts';
import type { Matching } from './match.ts';

/** What the class list calls whoever sent a hand-in. Empty unless that is sure. */
export const listedName = (student: Student, { people, labels }: Matching): string =>
  (people.get(student) ?? []).map((it) => labels.get(it)).join(' + ');

/**
 * Gives students the list's order, and its names for their labels and feedback pages. Those who are
 * not in it come last. `name` stays as it is, since marks by hand are stored under it.
 */
export function arrangeAsListed(students: Student[], matching: Matching): void {
  const { people } = matching.list;
  const placeOf = (student: Student): number => {
    const [first] = matching.people.get(student) ?? [];
    return first ? people.indexOf(first) : people.length;
  };
  students.sort((a, b) => placeOf(a) - placeOf(b));
  const uniquePage = numbering();
  for (const student of students) {
    const listed = listedName(student, matching);
    student.label = listed || student.label;
    // A course site's name for a file says whose it is already.
    const page = student.sender ? '' : fileNameFor(listed);
    student.page = `${uniquePage(page || student.page.replace(/\.html$/, ''))}.html`;
  }
}
