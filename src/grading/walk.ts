// Goes through one student's folders and zips as if they were one tree, and only ever reads.
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../base/input-error.ts';
import { inMemory, zipEntries, type Bytes } from './zip.ts';

const LIMITS = { files: 10_000, innerZips: 50, innerZipsMb: 200, zipDepth: 3 };

/** Packages, and what macOS, git, editors and `reset` keep beside the work. */
const LITTER = /(^|\/)(node_modules|__MACOSX|Thumbs\.db|desktop\.ini|\.(?!\.?(\/|$))[^/]*)(\/|$)/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|xz|bz2)$/i;

export interface Found {
  /** From the top of the submission, through any zips, with forward slashes. */
  path: string;
  size: number;
  /** Works only while the file is being visited. */
  read(): Buffer;
}

export interface Visitor {
  onFile(file: Found): void;
  onNote(note: string): void;
}

/** Thrown past everything that would make a note and go on. */
export class TooBig extends Error {}

export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** Why something could not be read. A fault of the grader's own is thrown on. */
export function whyUnreadable(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (!(error instanceof Error && 'syscall' in error)) throw error;
  return `It cannot be read (${(error as NodeJS.ErrnoException).code}).`;
}

/** Visits every file in `entries`, which are the paths of folders, zips and loose files. */
export function walk(entries: string[], visitor: Visitor): void {
  const used = { files: 0, innerZips: 0, innerBytes: 0 };
  const inside = (folder: string, name: string): string =>
    (folder ? `${folder}/${name}` : name).normalize('NFC');
  const noteLink = (shown: string): void =>
    visitor.onNote(`${shown}: It is a link, and links are not followed.`);

  function count(): void {
    if (++used.files > LIMITS.files) throw new TooBig(`${LIMITS.files.toLocaleString('en')} files`);
  }

  function attempt(shown: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      visitor.onNote(`${shown}: ${whyUnreadable(error)}`);
    }
  }

  function visitFile(file: Found): void {
    if (!OTHER_ARCHIVE.test(file.path)) visitor.onFile(file);
    else visitor.onNote(`${file.path}: Only zips are opened. Unpack this one by hand.`);
  }

  function visitZip(zip: Bytes, shown: string, depth: number): void {
    for (const entry of zipEntries(zip)) {
      if (isLitter(entry.path)) continue;
      count();
      const name = inside(shown, entry.path);
      if (entry.isLink) noteLink(name);
      else if (!/\.zip$/i.test(name)) visitFile({ ...entry, path: name });
      else attempt(name, () => visitZip(openInner(entry, depth + 1), name, depth + 1));
    }
  }

  function openInner(entry: Found, depth: number): Bytes {
    const { zipDepth, innerZips, innerZipsMb } = LIMITS;
    if (depth > zipDepth) throw new InputError(`It is over the limit of ${zipDepth} zips deep.`);
    if (++used.innerZips > innerZips) throw new TooBig(`${innerZips} zips inside zips`);
    if (used.innerBytes + entry.size > innerZipsMb * 2 ** 20) {
      throw new InputError(`It is over the limit of ${innerZipsMb} MB for zips inside zips.`);
    }
    used.innerBytes += entry.size;
    return inMemory(entry.read());
  }

  function visitFolder(folder: string, shown: string): void {
    const children = readdirSync(folder, { withFileTypes: true });
    for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (isLitter(child.name)) continue;
      count();
      const name = inside(shown, child.name);
      if (child.isSymbolicLink()) noteLink(name);
      else attempt(name, () => visitPath(path.join(folder, child.name), name));
    }
  }

  function visitPath(file: string, shown: string, isTop = false): void {
    const stats = statSync(file);
    if (stats.isDirectory()) return visitFolder(file, isTop ? '' : shown);
    if (!stats.isFile()) return;
    // A course site may have taken a zip's ending away.
    const isZip = /\.zip$/i.test(file) || (isTop && beginsLikeZip(file));
    if (isZip) withBytes(file, (zip) => visitZip(zip, isTop ? '' : shown, 1));
    else visitFile({ path: shown, size: stats.size, read: () => readFileSync(file) });
  }

  for (const entry of entries) {
    const name = inside('', path.basename(entry));
    attempt(name, () => visitPath(entry, name, true));
  }
}

function beginsLikeZip(file: string): boolean {
  return withBytes(file, (bytes) => bytes.slice(0, 4).toString() === 'PK\x03\x04');
}

function withBytes<T>(file: string, use: (bytes: Bytes) => T): T {
  const descriptor = openSync(file, 'r');
  function slice(start: number, length: number): Buffer {
    const buffer = Buffer.alloc(length);
    return buffer.subarray(0, readSync(descriptor, buffer, 0, length, start));
  }
  try {
    return use({ size: statSync(file).size, slice });
  } finally {
    closeSync(descriptor);
  }
}
