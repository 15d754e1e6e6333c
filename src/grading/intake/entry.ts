// Files and folders as the grader sees them, wherever they are: on a disk, in a zip or dropped on a page.
import { InputError } from '../../base/input-error.ts';
import type { ZipEntry } from '../../workspace/zip.ts';

/** What stops an entry from being read is thrown as an `InputError`. */
export type Entry = FileEntry | FolderEntry | { kind: 'unreadable'; name: string; why: string };

export interface FileEntry {
  kind: 'file';
  name: string;
  size: number;
  read(): Promise<Uint8Array<ArrayBuffer>>;
  /** Set if parts of the file can be read without the rest, so that a zip of it may be large. */
  open?(): Promise<Blob>;
}

export interface FolderEntry {
  kind: 'folder';
  name: string;
  list(): Entry[];
}

/** Packages, and what macOS, git, editors and `reset` keep beside the work. */
const LITTER = /(^|\/)(node_modules|__MACOSX|Thumbs\.db|desktop\.ini|\.(?!\.?(\/|$))[^/]*)(\/|$)/i;

export const LINK = 'It is a link, and links are not followed.';

export const isLitter = (path: string): boolean => LITTER.test(path);

export const folderOf = (name: string, entries: Entry[]): FolderEntry => ({
  kind: 'folder',
  name,
  list: () => entries,
});

/** Why something could not be read. A fault of the grader's own is thrown on. */
export function whyUnreadable(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

/** For looking ahead. A folder that cannot be read is empty here, and is reported when it is graded. */
export function childrenOf(entry: Entry): Entry[] {
  try {
    return entry.kind === 'folder' ? entry.list().filter(({ name }) => !isLitter(name)) : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export function entryOfZipped(file: ZipEntry, name = file.path): Entry {
  return file.isLink
    ? { kind: 'unreadable', name, why: LINK }
    : { kind: 'file', name, size: file.size, read: () => file.read() };
}

/** The top of the tree that a list of paths makes. */
export function treeOf(files: ZipEntry[]): Entry[] {
  const entries: Entry[] = [];
  const folders = new Map<string, ZipEntry[]>();
  for (const file of files) {
    const [, name, rest] = /^(?:\.?\/)*([^/]*)(?:\/(.*))?$/s.exec(file.path) ?? [];
    if (rest === undefined) entries.push(entryOfZipped(file, name));
    else (folders.get(name) ?? folders.set(name, []).get(name))?.push({ ...file, path: rest });
  }
  for (const [name, inner] of folders)
    entries.push({ kind: 'folder', name, list: () => treeOf(inner) });
  return entries;
}
