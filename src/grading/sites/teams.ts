// Microsoft Teams keeps every assignment in one tree: Submitted files/Student/Assignment/Version 2/.
import { childrenOf, folderOf, type Entry } from '../intake/entry.ts';
import { tidied } from '../sheets/sheet.ts';

const SUBMITTED = 'submitted files';
/** `Version 2`, in several languages. */
const VERSION = /^(?:vers\p{L}+|wersja) (\d+)$/iu;
/** How many folders may be round the students' own. */
const DEEPEST = 3;

export interface TeamsDownload {
  students: Entry[];
  /** The titles of the assignments. */
  assignments: string[];
  /** What lies beside the folder of students, such as `Working files`. */
  beside: string[];
}

const foldersIn = (entry: Entry): Entry[] => childrenOf(entry).filter((it) => it.kind === 'folder');
const versionOf = ({ name }: Entry): number =>
  Number(VERSION.exec(name.normalize('NFC'))?.[1] ?? 0);
const hasVersions = (student: Entry): boolean =>
  foldersIn(student).some((assignment) => foldersIn(assignment).some(versionOf));

/** The name of the folder of students is translated, so it is known by its shape too. */
const isStudents = (entries: Entry[]): boolean =>
  entries.filter(hasVersions).length > entries.length / 2;

/** `undefined` unless these entries are a Teams download, or hold one. */
export function findTeamsDownload(entries: Entry[], depth = 0): TeamsDownload | undefined {
  const download = (students: Entry[], folder?: Entry): TeamsDownload => ({
    students,
    assignments: [...new Set(students.flatMap(foldersIn).map(({ name }) => name))].sort(),
    beside: folder ? entries.filter((it) => it !== folder).map(({ name }) => name) : [],
  });
  if (isStudents(entries)) return download(entries);
  const named = entries.find(({ name, kind }) => kind === 'folder' && tidied(name) === SUBMITTED);
  const folder =
    named ?? (entries.length <= 2 ? entries.find((it) => isStudents(childrenOf(it))) : undefined);
  if (folder) return download(childrenOf(folder), folder);
  return entries.length === 1 && depth < DEEPEST
    ? findTeamsDownload(childrenOf(entries[0]), depth + 1)
    : undefined;
}

/** One student's last version of an assignment, as a folder under their name. `undefined` if there is none. */
export function workFor(
  student: Entry,
  assignment: string,
): { entry: Entry; note?: string } | undefined {
  // A file that was put beside the students' folders is a hand-in as it is.
  if (student.kind !== 'folder') return { entry: student };
  const folder = foldersIn(student).find(({ name }) => name === assignment);
  if (!folder) return undefined;
  const versions = foldersIn(folder)
    .filter(versionOf)
    .sort((a, b) => versionOf(a) - versionOf(b));
  const last = versions.at(-1);
  const loose = childrenOf(folder).filter((it) => it.kind !== 'folder' || !versionOf(it));
  return {
    entry: folderOf(student.name, [...loose, ...(last ? childrenOf(last) : [])]),
    note:
      versions.length > 1
        ? `There were ${versions.length} versions. ${last?.name} is graded.`
        : undefined,
  };
}
