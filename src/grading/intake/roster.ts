import { InputError } from '../../base/input-error.ts';
import { fileNameFor } from '../../workspace/file-name.ts';
import { topsOf, type Top } from './class-entries.ts';
import { keyOf, senderOf, withWholeUsernames, type Sender } from '../sites/downloads.ts';
import { ownerInName, stepInName, stepOfShortName } from './step-of-file.ts';
import type { Entry } from '../node/walk.ts';

export interface Student {
  /** Their row in grades.csv. No two students have the same. */
  name: string;
  /** The same, without what a course site has added. */
  label: string;
  /** Their files and folders at the top of the class. */
  entries: Entry[];
  /** True if those are known to be oldest first. */
  isInOrder: boolean;
  /** The file name of their feedback page. */
  page: string;
  /** Of their last upload, if the class came from a course site. */
  sender?: Sender;
  notes: string[];
}

export interface Roster {
  students: Student[];
  /** Those who sent the site only text or a link. They get no row. */
  withoutFiles: string[];
}

type Sent = Top & { sender?: Sender };

const inOrder = new Intl.Collator('en', { numeric: true }).compare;
const ownerOf = ({ name, isFolder }: Top): string | undefined =>
  isFolder ? undefined : ownerInName(name);
const nameOf = (top: Top): string =>
  ownerOf(top) ?? (top.isFolder ? top.name : top.name.replace(/\.zip$/i, ''));

function withSenders(tops: Top[]): Sent[] {
  const names = tops.map(({ name }) => name.normalize('NFC'));
  const senders = withWholeUsernames(names, names.map(senderOf));
  const sent = tops.map((top, at) => ({ ...top, sender: senders[at] }));
  // Canvas makes no folders. And cs_101_1_ada.zip beside cs_101_2_bo.zip is a class, not one student.
  const canvas = sent.filter(({ sender }) => sender?.site === 'Canvas');
  const zips = canvas
    .filter(({ name }) => /\.zip$/i.test(name))
    .map(({ sender }) => personKey(sender?.original ?? '').replace(/-\d+$/, ''));
  const isChance =
    new Set(canvas.map(({ sender }) => sender?.label)).size === 1 && new Set(zips).size > 1;
  const hasIndex = senders.some((it) => it?.site === 'Brightspace');
  return sent
    .filter(({ name }) => !(hasIndex && name === 'index.html'))
    .map((it) =>
      canvas.includes(it) && (it.isFolder || isChance) ? { ...it, sender: undefined } : it,
    );
}

/** One student, from all that bears their id or name. */
function studentOf(all: Sent[]): Omit<Student, 'page'> & { tops: Top[] } {
  const orderOf = ({ sender }: Sent): number => sender?.order ?? NaN;
  const isInOrder = all.every((it) => !Number.isNaN(orderOf(it)));
  const sorted = isInOrder ? all.toSorted((a, b) => orderOf(a) - orderOf(b)) : all;
  const { sender } = sorted[sorted.length - 1];
  const attempts = new Set(sorted.map((it) => it.sender?.sentAt)).size;
  // An attempt in Blackboard is whole. The other sites add each upload to those before it.
  const tops =
    sender?.site === 'Blackboard'
      ? sorted.filter((it) => it.sender?.sentAt === sender.sentAt)
      : sorted;
  const names = new Set(tops.map(nameOf));
  const joined =
    sender && (sender.label.endsWith(sender.id) ? sender.label : `${sender.label}_${sender.id}`);
  const name = (names.size > 1 && joined ? joined : nameOf(tops[0])).normalize('NFC');
  const notes = [
    ...(tops.length < all.length
      ? [`There were ${attempts} attempts. The last, of ${sender?.sentAt}, is graded.`]
      : []),
    ...(!sender &&
    !ownerOf(tops[0]) &&
    !tops[0].isFolder &&
    (stepInName(name) ?? stepOfShortName(name))
      ? ["This file's name does not say whose it is. Move it into its student's folder."]
      : []),
  ];
  const isLate = all.some((it) => it.sender?.isLate);
  return {
    name,
    label: sender?.label ?? name,
    tops,
    entries: tops.map(({ entry }) => entry),
    isInOrder,
    sender: sender && { ...sender, isLate },
    notes,
  };
}

/** The students of a class, sorted by name. `skipped` are paths in its folder that are no one's. */
export async function readRoster(place: string, skipped: string[] = []): Promise<Roster> {
  const sent = withSenders(
    (await topsOf(place)).filter(({ entry }) => !skipped.includes(entry as string)),
  );
  const groups = new Map<string, Sent[]>();
  for (const top of sent) {
    const key = top.sender ? keyOf(top.sender) : ownerOf(top) ? `loose/${ownerOf(top)}` : top.name;
    groups.set(key, [...(groups.get(key) ?? []), top]);
  }
  const works = [...groups.values()].map((group) => ({
    group,
    work: group.filter(({ sender }) => !sender?.isNoWork),
  }));
  const all = works.filter(({ work }) => work.length > 0).map(({ work }) => studentOf(work));
  if (all.length === 0) throw new InputError(`There are no submissions in ${place}.`);

  const [uniqueName, uniquePage] = [numbering(), numbering()];
  const students = all
    .map(({ tops, ...student }) => {
      // Ada and Ada.zip keep their endings, so that each row says which it is.
      const isShared = all.filter((it) => it.name === student.name).length > 1;
      const name = uniqueName(
        (isShared && tops.length === 1 ? tops[0].name : student.name).normalize('NFC'),
      );
      const isClear = student.sender && all.filter((it) => it.label === student.label).length === 1;
      return { ...student, name, label: isClear ? student.label : name };
    })
    .sort((a, b) => inOrder(a.name, b.name))
    .map((it) => ({ ...it, page: `${uniquePage(fileNameFor(it.name) || 'student')}.html` }));
  const withoutFiles = works
    .filter(({ work }) => work.length === 0)
    .map(({ group }) => group[0].sender?.label ?? '');
  return { students, withoutFiles };
}

/** Numbers each name that it has given out before, in any letter case. */
function numbering(): (name: string) => string {
  const used = new Set<string>();
  return (name) => {
    let unique = name;
    for (let count = 2; used.has(unique.toLowerCase()); count++) unique = `${name} (${count})`;
    used.add(unique.toLowerCase());
    return unique;
  };
}

/** The same for `Ada`, `ada.zip` and `Ada (1)`, which are probably one person. */
export function personKey(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/(\.zip| ?\(\d+\)|[ -]+copy)+$/, '');
}
