// Goes through one student's folders and zips as if they were one tree, and only ever reads.
import { accessSync, constants, lstatSync, openAsBlob, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '../../base/input-error.ts';
import { zipEntries, type ZipEntry } from '../../workspace/zip.ts';

const LIMITS = { files: 10_000, innerZips: 50, innerZipsMb: 200, zipDepth: 3 };

/** Packages, and what macOS, git, editors and `reset` keep beside the work. */
const LITTER = /(^|\/)(node_modules|__MACOSX|Thumbs\.db|desktop\.ini|\.(?!\.?(\/|$))[^/]*)(\/|$)/i;
const MISENCODED = 'Its name is in an old encoding. Rename it, or grade the zip that it came from.';
const ZIP_START = 'PK\x03\x04';
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|xz|bz2)$/i;

/** A path on disk, or a file or folder at the top of a class's zip. */
export type Entry = string | { name: string; isFolder: boolean; files: ZipEntry[] };

export interface Found {
  /** From the top of the submission, through any zips, with forward slashes. */
  path: string;
  size: number;
  read(): Promise<Uint8Array<ArrayBuffer>>;
}

export interface Visitor {
  /** `entry` is the place of the entry that it is in. */
  onFile(file: Found, entry: number): Promise<void>;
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

/** Visits every file in `entries`, which are folders, zips and loose files. */
export async function walk(entries: Entry[], visitor: Visitor): Promise<void> {
  const used = { files: 0, innerZips: 0, innerBytes: 0 };
  let entryAt = 0;
  const inside = (folder: string, name: string): string =>
    (folder ? `${folder}/${name}` : name).normalize('NFC');
  const noteLink = (shown: string): void =>
    visitor.onNote(`${shown}: It is a link, and links are not followed.`);

  function count(): void {
    if (++used.files > LIMITS.files) throw new TooBig(`${LIMITS.files.toLocaleString('en')} files`);
  }

  async function attempt(shown: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      // Node cannot open a file whose name is not UTF-8.
      const why =
        shown.includes('\uFFFD') && (error as NodeJS.ErrnoException).code === 'ENOENT'
          ? MISENCODED
          : whyUnreadable(error);
      visitor.onNote(`${shown}: ${why}`);
    }
  }

  async function visitFile(file: Found): Promise<void> {
    if (!OTHER_ARCHIVE.test(file.path)) await visitor.onFile(file, entryAt);
    else visitor.onNote(`${file.path}: Only zips are opened. Unpack this one by hand.`);
  }

  const visitZip = (zip: Blob, shown: string, depth: number): Promise<void> =>
    visitZipped(zipEntries(zip), shown, depth);

  async function visitZipped(
    files: AsyncIterable<ZipEntry> | ZipEntry[],
    shown: string,
    depth: number,
  ): Promise<void> {
    for await (const entry of files) {
      if (isLitter(entry.path)) continue;
      count();
      const name = inside(shown, entry.path);
      if (entry.isLink) noteLink(name);
      else if (!/\.zip$/i.test(name)) await visitFile({ ...entry, path: name });
      else
        await attempt(name, async () =>
          visitZip(await openInner(entry, depth + 1), name, depth + 1),
        );
    }
  }

  async function openInner(entry: Found, depth: number): Promise<Blob> {
    const { zipDepth, innerZips, innerZipsMb } = LIMITS;
    if (depth > zipDepth) throw new InputError(`It is over the limit of ${zipDepth} zips deep.`);
    if (++used.innerZips > innerZips) throw new TooBig(`${innerZips} zips inside zips`);
    if (used.innerBytes + entry.size > innerZipsMb * 2 ** 20) {
      throw new InputError(`It is over the limit of ${innerZipsMb} MB for zips inside zips.`);
    }
    used.innerBytes += entry.size;
    return new Blob([await entry.read()]);
  }

  async function visitFolder(folder: string, shown: string): Promise<void> {
    for (const child of readdirSync(folder).sort()) {
      if (isLitter(child)) continue;
      count();
      const [file, name] = [path.join(folder, child), inside(shown, child)];
      // Not a Dirent, which calls a file in OneDrive a link.
      await attempt(name, async () =>
        lstatSync(file).isSymbolicLink() ? noteLink(name) : visitPath(file, name),
      );
    }
  }

  async function visitPath(file: string, shown: string, isTop = false): Promise<void> {
    const stats = statSync(file);
    if (stats.isDirectory()) return visitFolder(file, isTop ? '' : shown);
    if (!stats.isFile()) return;
    // A course site may have taken a zip's ending away.
    const isZip = /\.zip$/i.test(file) || (isTop && (await beginsLikeZip(file)));
    if (isZip) await visitZip(await blobOf(file), isTop ? '' : shown, 1);
    else await visitFile({ path: shown, size: stats.size, read: () => readFile(file) });
  }

  async function visitInClassZip({ isFolder, files }: Exclude<Entry, string>): Promise<void> {
    const [file] = files;
    // A course site may have taken a zip's ending away.
    const mayBeZip = !isFolder && !file.isLink && /\.zip$|^[^.]*$/i.test(file.path);
    const zip = mayBeZip ? await openInner(file, 1) : undefined;
    const isZip =
      zip && (/\.zip$/i.test(file.path) || (await zip.slice(0, 4).text()) === ZIP_START);
    return isZip ? visitZip(zip, '', 1) : visitZipped(files, '', 1);
  }

  for (const [at, entry] of entries.entries()) {
    entryAt = at;
    const isPath = typeof entry === 'string';
    const name = inside('', isPath ? path.basename(entry) : entry.name);
    await attempt(name, () => (isPath ? visitPath(entry, name, true) : visitInClassZip(entry)));
  }
}

function blobOf(file: string): Promise<Blob> {
  // A Blob would fail later, and not say why.
  accessSync(file, constants.R_OK);
  return openAsBlob(file);
}

async function beginsLikeZip(file: string): Promise<boolean> {
  return (await (await blobOf(file)).slice(0, 4).text()) === ZIP_START;
}
