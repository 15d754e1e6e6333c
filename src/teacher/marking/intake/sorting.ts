// Tells what a teacher has given: hand-ins, a zip of a whole class, sheets, or a saved marking.
import { InputError } from '../../../base/input-error.ts';
import { OVERRIDES, REPORT } from '../../../grading/file-names.ts';
import {
  entriesOfClassZip,
  isWork,
  withoutOuterFolder,
} from '../../../grading/intake/class-zip.ts';
import {
  childrenOf,
  isLitter,
  treeOf,
  type Entry,
  type FileEntry,
} from '../../../grading/intake/entry.ts';
import { ownerInName } from '../../../grading/intake/step-of-file.ts';
import { senderOf } from '../../../grading/sites/sites.ts';
import { findTeamsDownload } from '../../../grading/sites/teams.ts';
import { MARKING } from '../keeping/saved-marking.ts';
import type { Given } from './dropped.ts';
import { readBlob } from './handed-files.ts';

export interface Sorted {
  /** Of the folder or the zip that held the class, if one did. */
  title?: string;
  handins: Entry[];
  /** Class lists, gradebooks and the teacher's own sheets. */
  sheets: FileEntry[];
  saved: { name: string; zip: Blob }[];
}

const isZip = ({ name }: Entry): boolean => /\.zip$/i.test(name);
const isSheet = ({ name }: Entry): boolean => /\.(csv|tsv|xlsx?)$/i.test(name) && !senderOf(name);
const holdsGrades = (entry: Entry): boolean =>
  [REPORT, OVERRIDES].every((name) => childrenOf(entry).some((it) => it.name === name));

/**
 * A site's download is known by its names. A zip that was made by hand is taken for a class if it
 * holds several hand-ins, and came alone: among others, it may be a student's folders for each week.
 */
function isClass(inside: Entry[], isAlone: boolean): boolean {
  if (inside.some(({ name }) => senderOf(name)) || findTeamsDownload(inside)) return true;
  const handins = inside.filter((it) => it.kind === 'folder' || isZip(it) || ownerInName(it.name));
  return isAlone && handins.length > 1 && !inside.some(isWork);
}

export async function sortGiven(given: Given[]): Promise<Sorted> {
  const read = ({ file }: Given): Promise<Uint8Array<ArrayBuffer>> =>
    file ? readBlob(file) : Promise.reject(new InputError('The browser could not open it.'));
  const useful = given.filter(({ path }) => !isLitter(path));
  const tree = treeOf(
    useful.map((it) => ({
      path: it.path,
      size: it.file?.size ?? 0,
      isLink: false,
      read: () => read(it),
    })),
  );
  const tops = findTeamsDownload(tree) ? tree : withoutOuterFolder(tree);
  const sorted: Sorted = {
    title: tops === tree ? undefined : tree[0].name,
    handins: [],
    sheets: [],
    saved: [],
  };
  const isAlone = tops.filter((it) => !isSheet(it)).length === 1;
  // Of the files with one name, that at the top has the shortest path.
  const longestFirst = useful.toSorted((a, b) => b.path.length - a.path.length);
  const blobs = new Map(longestFirst.map(({ path, file }) => [path.split('/').at(-1), file]));

  function take(entry: Entry): void {
    if (entry.kind === 'file' && isSheet(entry)) sorted.sheets.push(entry);
    else if (!holdsGrades(entry)) sorted.handins.push(entry);
  }

  for (const entry of tops) {
    const zip =
      entry.kind === 'file' && isZip(entry) && !senderOf(entry.name) && blobs.get(entry.name);
    // A zip that cannot be read is a hand-in, whose row will say what is wrong with it.
    const inside = zip ? await entriesOfClassZip(zip).catch(() => []) : [];
    if (zip && inside.some(({ name }) => name === MARKING)) {
      sorted.saved.push({ name: entry.name, zip });
    } else if (isClass(inside, isAlone)) {
      sorted.title ??= entry.name.replace(/\.zip$/i, '');
      for (const inner of inside) take(inner);
    } else take(entry);
  }
  return sorted;
}
