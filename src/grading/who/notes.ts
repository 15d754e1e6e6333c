// What the teacher should know of whose work is whose, once every hand-in has been read.
import type { Row } from '../result.ts';
import { peopleNamed } from './claims.ts';
import type { Matching } from './match.ts';
import { isSameName, personKey, wordsOf } from './names.ts';

/** True of two members of a group, who are meant to hand in the same work. */
export function areTeammates(one: Row, other: Row, matching?: Matching): boolean {
  // Before Moodle gave a group one folder, it gave each member one, with the group's name in front.
  const groupsOf = ({ student }: Row): string[] =>
    (matching?.people.get(student) ?? [])
      .flatMap(({ groups = [] }) => groups)
      .filter((group) => group && student.sender?.name?.startsWith(`${group}-`));
  return groupsOf(one).some((group) => groupsOf(other).includes(group));
}

/** The classmate whose name was typed into a hand-in. A nickname is nobody's. */
function classmateIn(row: Row, rows: Row[], matching?: Matching): string | undefined {
  const signed = row.manifest?.name;
  if (!signed) return undefined;
  const own = matching?.people.get(row.student);
  if (matching && own) {
    const signers = peopleNamed(signed, matching.list.people);
    const isOwn = (it: Row): boolean => it === row || areTeammates(row, it, matching);
    const team = rows.filter(isOwn).flatMap(({ student }) => matching.people.get(student) ?? []);
    return signers.some((it) => team.includes(it)) ? undefined : signers[0]?.name;
  }
  const words = wordsOf(signed);
  const isSigner = ({ student: { sender } }: Row): boolean =>
    isSameName(words, wordsOf(sender?.name ?? ''));
  return row.student.sender && !isSigner(row) ? rows.find(isSigner)?.student.label : undefined;
}

/** Adds to each row's notes, which no feedback page shows by now. */
export function noteWhoIsWho(rows: Row[], matching?: Matching): void {
  const keys = rows.map(({ student, manifest }) =>
    [student.name, manifest?.name ?? student.name].map(personKey),
  );
  const isKnown = ({ student }: Row): boolean =>
    Boolean(student.sender ?? matching?.people.has(student));
  for (const [index, row] of rows.entries()) {
    const twin = rows.find(
      (other, at) =>
        at !== index &&
        !(isKnown(row) && isKnown(other)) &&
        keys[at].some((it) => keys[index].includes(it)),
    );
    const classmate = classmateIn(row, rows, matching);
    const people = matching?.people.get(row.student) ?? [];
    if (twin)
      row.notes.push(`This may be the same student as ${twin.student.name}. Each has a row.`);
    if (classmate)
      row.notes.push(`The name typed into this hand-in is a classmate's: ${classmate}.`);
    if (people.some(({ isDraft }) => isDraft))
      row.notes.push(
        `${matching?.list.book?.site.name} says that this is a draft, which was not submitted. Its mark is filled in.`,
      );
  }
}
