// The files and folders at the top of a class's zip. Nothing is unpacked.
import { InputError } from '../../base/input-error.ts';
import { tracks } from '../../course/tracks.ts';
import { STUDENT_RECORD } from '../../workspace/class-folder.ts';
import { zipEntries, type ZipEntry } from '../../workspace/zip.ts';
import { senderOf } from '../sites/sites.ts';
import { findTeamsDownload } from '../sites/teams.ts';
import { isLitter, treeOf, type Entry } from './entry.ts';
import { ownerInName, stepInName } from './step-of-file.ts';

const LIMITS = { files: 20_000, gigabytes: 4 };

/** True of what is found at the top of one student's work. */
export const isWork = ({ name }: Entry): boolean =>
  ['exercises', 'handin.json', STUDENT_RECORD, ...tracks.map((it) => it.name)].includes(name) ||
  (Boolean(stepInName(name)) && !ownerInName(name));

/** A class that was zipped by hand has its own folder on top. One student's work does not hold students. */
export function withoutOuterFolder(entries: Entry[]): Entry[] {
  const [only, other] = entries;
  if (only?.kind !== 'folder' || other || senderOf(only.name)) return entries;
  const inner = only.list();
  return inner.some(isWork) ? entries : withoutOuterFolder(inner);
}

export async function entriesOfClassZip(zip: Blob): Promise<Entry[]> {
  const files: ZipEntry[] = [];
  let [count, bytes] = [0, 0];
  for await (const file of zipEntries(zip)) {
    if (++count > LIMITS.files)
      throw new InputError(`It is over the limit of ${LIMITS.files.toLocaleString('en')} files.`);
    if ((bytes += file.size) > LIMITS.gigabytes * 2 ** 30)
      throw new InputError(`It unpacks to over the limit of ${LIMITS.gigabytes} GB.`);
    if (!isLitter(file.path)) files.push(file);
  }
  const entries = treeOf(files);
  // One student's Teams folder would be unwrapped down to the versions of an assignment.
  return findTeamsDownload(entries) ? entries : withoutOuterFolder(entries);
}
