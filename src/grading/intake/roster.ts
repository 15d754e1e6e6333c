// Sorts the files and folders at the top of a class into students.
import { fileNameFor } from '../../workspace/file-name.ts';
import { keyOf, type Column, type Sender } from '../sites/site.ts';
import { sendersOf, siteOf } from '../sites/sites.ts';
import { workFor, type TeamsDownload } from '../sites/teams.ts';
import type { Entry } from './entry.ts';
import { findRepeats, groupedBy, type Clues } from './repeats.ts';
import type { ServedClass } from './served-class.ts';
import { ownerInName, stepInName, stepOfShortName } from './step-of-file.ts';
import { lastingName, type Student } from './student.ts';

export interface Roster {
  /** Sorted by name. */
  students: Student[];
  /** For the teacher: who and what has no row. */
  notes: string[];
}

/** An entry at the top of the class. */
interface Sent {
  entry: Entry;
  /** The row that it would have by itself. */
  name: string;
  /** Set for a loose step file that has a student's name in its own. */
  owner?: string;
  sender?: Sender;
  note?: string;
}

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

function sentOf({ entry, note }: Pick<Sent, 'entry' | 'note'>, sender?: Sender): Sent {
  const whole = entry.name.normalize('NFC');
  if (entry.kind === 'folder') return { entry, name: whole, sender, note };
  const isStepFile = Boolean(stepInName(whole) ?? stepOfShortName(whole));
  const owner = sender ? isStepFile && lastingName({ name: whole, sender }) : ownerInName(whole);
  if (owner) return { entry, name: owner, owner, sender };
  return {
    entry,
    name: whole.replace(/\.zip$/i, ''),
    sender,
    note: isStepFile
      ? "This file's name does not say whose it is. Move it into its student's folder."
      : undefined,
  };
}

/** Of each student's repeats, only the newest stays, under the plainest of their names. */
async function withoutRepeats(all: Sent[], clues: Clues): Promise<Sent[]> {
  const files = all.filter((it) => it.entry.kind === 'file' && !it.sender && !it.owner);
  let kept = all;
  for (const entries of await findRepeats(
    files.map(({ entry }) => entry),
    clues,
  )) {
    const newest = entries[entries.length - 1];
    const [name] = files
      .flatMap((it) => (entries.includes(it.entry) ? it.name : []))
      .sort((a, b) => a.length - b.length || inOrder(a, b));
    const older = entries.slice(0, -1).map((it) => it.name);
    const note = `There were ${entries.length} hand-ins. The newest, ${newest.name}, is graded, and not ${older.join(' or ')}.`;
    kept = [...kept.filter(({ entry }) => !entries.includes(entry)), { entry: newest, name, note }];
  }
  return kept;
}

/** One student, from all that bears their id or name. */
function studentOf(all: Sent[]): Omit<Student, 'page'> {
  const orderOf = ({ sender }: Sent): number => sender?.order ?? NaN;
  const isInOrder = all.every((it) => !Number.isNaN(orderOf(it)));
  const sorted = isInOrder ? all.toSorted((a, b) => orderOf(a) - orderOf(b)) : all;
  const { sender } = sorted[sorted.length - 1];
  const attempts = new Set(sorted.map((it) => it.sender?.sentAt)).size;
  const graded = siteOf(sender)?.isAttemptWhole
    ? sorted.filter((it) => it.sender?.sentAt === sender?.sentAt)
    : sorted;
  const [first] = graded;
  const name = graded.every((it) => it.name === first.name) ? first.name : lastingName(first);
  const notes = graded.flatMap(({ note }) => note ?? []);
  if (graded.length < all.length)
    notes.push(`There were ${attempts} attempts. The last, of ${sender?.sentAt}, is graded.`);
  const returns = graded.flatMap((it) => it.sender?.feedback ?? []);
  return {
    name,
    label: sender?.label ?? name,
    entries: graded.map(({ entry }) => entry),
    isInOrder,
    sender: sender && {
      ...sender,
      isLate: all.some((it) => it.sender?.isLate),
      feedback: returns.findLast(({ form }) => form !== 'text') ?? returns.at(-1),
    },
    notes,
  };
}

/** Numbers each name that it has given out before, in any letter case. */
export function numbering(): (name: string) => string {
  const used = new Set<string>();
  return (name) => {
    let unique = name;
    for (let count = 2; used.has(unique.toLowerCase()); count++) unique = `${name} (${count})`;
    used.add(unique.toLowerCase());
    return unique;
  };
}

/** Gives each student a name, a label and a page that no other has. */
function toldApart(all: Omit<Student, 'page'>[]): Student[] {
  const [uniqueName, uniquePage] = [numbering(), numbering()];
  return all
    .map((student) => {
      // Ada and Ada.zip keep their endings, so that each row says which it is.
      const [entry, other] = student.entries;
      const isShared = all.filter((it) => it.name === student.name).length > 1;
      const name = uniqueName(isShared && !other ? entry.name.normalize('NFC') : student.name);
      const isClear = student.sender && all.filter((it) => it.label === student.label).length === 1;
      return { ...student, name, label: isClear ? student.label : name };
    })
    .sort((a, b) => inOrder(a.name, b.name))
    .map((it) => ({ ...it, page: `${uniquePage(fileNameFor(it.name) || 'student')}.html` }));
}

export interface Download {
  entries: Entry[];
  /** The students of a served class, who are told apart already. */
  served?: Omit<ServedClass, 'others'>;
  /** Set if the entries are from Teams. */
  teams?: { download: TeamsDownload; assignment: string };
}

export async function readRoster(
  { entries, served = { students: [], removed: [] }, teams }: Download,
  clues: Clues & { columns: Column[] },
): Promise<Roster> {
  const notes: string[] = [];
  const list = (words: string, names: string[]): void => {
    if (names.length > 0) notes.push(`${words}: ${names.join('; ')}.`);
  };
  const given = (teams?.download.students ?? entries).toSorted((a, b) =>
    a.name < b.name ? -1 : 1,
  );
  const works = given.map((entry) => (teams ? workFor(entry, teams.assignment) : { entry }));
  list(
    `Have no folder for "${teams?.assignment}", and so no row`,
    given.flatMap(({ name }, at) => (works[at] ? [] : name)),
  );
  list('Not handed in through Teams, and so not graded', teams?.download.beside ?? []);

  const tops = works.filter((it) => it !== undefined);
  const senders = sendersOf(
    tops.map(({ entry: { name, kind } }) => ({ name, isFolder: kind === 'folder' })),
    clues,
  );
  const indexFiles = new Set(senders.map((it) => siteOf(it)?.indexFile));
  const sent = tops
    .map((top, at) => sentOf(top, senders[at]))
    .filter(({ entry }) => !indexFiles.has(entry.name));
  let unnamed = 0;
  const groups = groupedBy(await withoutRepeats(sent, clues), ({ sender, owner }) =>
    sender ? keyOf(sender) : owner ? `loose/${owner}` : String(unnamed++),
  );
  const workOf = (group: Sent[]): Sent[] => group.filter(({ sender }) => !sender?.isNoWork);
  list(
    'Sent text or a link, but no file, and so have no row',
    groups.flatMap((group) => (workOf(group).length > 0 ? [] : (group[0].sender?.label ?? []))),
  );
  list('Removed from the class, and so not graded', served.removed);
  const students = toldApart([
    ...served.students,
    ...groups
      .map(workOf)
      .filter((it) => it.length > 0)
      .map(studentOf),
  ]);
  return { students, notes };
}
