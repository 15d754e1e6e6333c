// Goes through one student's folders and zips as if they were one tree, and only ever reads.
import { InputError } from '../../base/input-error.ts';
import { zipEntries } from '../../workspace/zip.ts';
import { entryOfZipped, isLitter, whyUnreadable, type Entry, type FileEntry } from './entry.ts';

const LIMITS = { files: 10_000, innerZips: 50, innerZipsMb: 200, zipDepth: 3 };

const ZIP_START = 'PK\x03\x04';
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|xz|bz2)$/i;

export interface Found extends Pick<FileEntry, 'size' | 'read'> {
  /** From the top of the submission, through any zips, with forward slashes. */
  path: string;
}

export interface Visitor {
  /** `entry` is the place of the entry that the file is in. */
  onFile(file: Found, entry: number): Promise<void>;
  onNote(note: string): void;
}

/** Thrown past everything that would make a note and go on. */
export class TooBig extends Error {}

/** Visits every file in `entries`, which are folders, zips and loose files. */
export async function walk(entries: Entry[], visitor: Visitor): Promise<void> {
  const used = { files: 0, innerZips: 0, innerBytes: 0 };
  let entryAt = 0;

  /** A zip inside a zip must be held in memory whole. */
  async function open(file: FileEntry): Promise<Blob> {
    if (file.open) return file.open();
    const { innerZips, innerZipsMb } = LIMITS;
    if (++used.innerZips > innerZips) throw new TooBig(`${innerZips} zips inside zips`);
    if (used.innerBytes + file.size > innerZipsMb * 2 ** 20)
      throw new InputError(`It is over the limit of ${innerZipsMb} MB for zips inside zips.`);
    used.innerBytes += file.size;
    return new Blob([await file.read()]);
  }

  /** The file as a zip, if it is one. A course site may have taken the ending from a zip at the top. */
  async function zipOf(file: FileEntry, isTop: boolean, depth: number): Promise<Blob | undefined> {
    if (/\.zip$/i.test(file.name)) {
      if (depth < LIMITS.zipDepth) return open(file);
      throw new InputError(`It is over the limit of ${LIMITS.zipDepth} zips deep.`);
    }
    const blob = isTop && (file.open || !file.name.includes('.')) ? await open(file) : undefined;
    return (await blob?.slice(0, 4).text()) === ZIP_START ? blob : undefined;
  }

  /** `folder` is the path that leads to the entry, and is absent at the top. `depth` counts zips. */
  async function visit(entry: Entry, folder: string | undefined, depth: number): Promise<void> {
    const isTop = folder === undefined;
    if (!isTop && isLitter(entry.name)) return;
    if (!isTop && ++used.files > LIMITS.files)
      throw new TooBig(`${LIMITS.files.toLocaleString('en')} files`);
    const path = (folder ? `${folder}/${entry.name}` : entry.name).normalize('NFC');
    // One entry's name is the student's, and says nothing. Several must be told apart.
    const inside = isTop && entries.length === 1 ? '' : path;
    try {
      if (entry.kind === 'unreadable') throw new InputError(entry.why);
      if (entry.kind === 'folder') {
        for (const child of entry.list()) await visit(child, inside, depth);
        return;
      }
      if (OTHER_ARCHIVE.test(path))
        throw new InputError('Only zips are opened. Unpack this one by hand.');
      const zip = await zipOf(entry, isTop, depth);
      if (!zip) await visitor.onFile({ path, size: entry.size, read: () => entry.read() }, entryAt);
      else
        for await (const file of zipEntries(zip))
          await visit(entryOfZipped(file), inside, depth + 1);
    } catch (error) {
      visitor.onNote(`${path}: ${whyUnreadable(error)}`);
    }
  }

  for (const [at, entry] of entries.entries()) {
    entryAt = at;
    await visit(entry, undefined, 0);
  }
}
