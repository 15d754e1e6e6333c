// Files and folders on a disk, as the grader's entries. They are only ever read.
import fs from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '../../base/input-error.ts';
import { entriesOfClassZip } from '../intake/class-zip.ts';
import { isLitter, LINK, type Entry } from '../intake/entry.ts';
import { holdsGrades } from './out-place.ts';

/** Node 20 opens a larger file as a Blob of the wrong size. */
const LARGEST_ZIP_GB = 4;
const MISENCODED = 'Its name is in an old encoding. Rename it, or grade the zip that it came from.';

function refusal(file: string, error: unknown): InputError {
  if (!(error instanceof Error && 'syscall' in error)) throw error;
  const { code } = error as NodeJS.ErrnoException;
  // Node cannot open a file whose name is not UTF-8.
  const isMisencoded = code === 'ENOENT' && file.includes('\uFFFD');
  return new InputError(isMisencoded ? MISENCODED : `It cannot be read (${code}).`);
}

function reading<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw refusal(file, error);
  }
}

function blobOf(file: string, size: number): Promise<Blob> {
  if (size >= LARGEST_ZIP_GB * 2 ** 30)
    throw new InputError(`It is over the limit of ${LARGEST_ZIP_GB} GB. Unpack it by hand.`);
  // A Blob would fail later, and not say why.
  reading(file, () => fs.accessSync(file, fs.constants.R_OK));
  return fs.openAsBlob(file);
}

/** A link that the teacher made, at the top, is followed. One inside a student's work is not. */
export function entryAt(file: string, isTop = true): Entry {
  const name = path.basename(file);
  let stats: fs.Stats;
  try {
    // Not a Dirent, which calls a file in OneDrive a link.
    stats = isTop ? fs.statSync(file) : fs.lstatSync(file);
  } catch (error) {
    return { kind: 'unreadable', name, why: refusal(file, error).message };
  }
  if (stats.isDirectory()) {
    const list = (): Entry[] =>
      reading(file, () => fs.readdirSync(file))
        .sort()
        .map((inner) => entryAt(path.join(file, inner), false));
    return { kind: 'folder', name, list };
  }
  if (!stats.isFile())
    return { kind: 'unreadable', name, why: stats.isSymbolicLink() ? LINK : 'It is not a file.' };
  return {
    kind: 'file',
    name,
    size: stats.size,
    read: () => readFile(file).catch((error) => Promise.reject(refusal(file, error))),
    open: async () => blobOf(file, stats.size),
  };
}

/** What is at the top of a class, which is a folder or a zip. `skipped` are paths in it that are no one's. */
export async function entriesOfClass(place: string, skipped: string[] = []): Promise<Entry[]> {
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no folder or zip ${place}.`);
  if (stats.isDirectory()) {
    return fs
      .readdirSync(place)
      .filter((name) => !isLitter(name))
      .map((name) => path.join(place, name))
      .filter((file) => !skipped.includes(file) && !holdsGrades(file))
      .map((file) => entryAt(file));
  }
  try {
    return await entriesOfClassZip(await blobOf(place, stats.size));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${place}: ${error.message} Name your course site's zip, or a folder with one entry for each student.`,
    );
  }
}
