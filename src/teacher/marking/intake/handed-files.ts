// The page keeps its own copy of each file that was handed in, and shows them to the grader as entries.
import { InputError } from '../../../base/input-error.ts';
import { isLitter, treeOf, whyUnreadable, type Entry } from '../../../grading/intake/entry.ts';
import { isSameBytes } from '../../../workspace/store.ts';
import type { HandedFile } from '../keeping/class-record.ts';

const MB = 2 ** 20;
const LIMITS = { files: 50_000, classMb: 500, fileMb: 100 };

export function checkFileCount(count: number): void {
  if (count > LIMITS.files)
    throw new InputError(`A class can have at most ${LIMITS.files.toLocaleString('en')} files.`);
}

export function checkClassSize(sizes: number[]): void {
  checkFileCount(sizes.length);
  if (sizes.reduce((total, size) => total + size, 0) > LIMITS.classMb * MB)
    throw new InputError(`A class can have at most ${LIMITS.classMb} MB of files.`);
}

export function handedFile(path: string, bytes: Uint8Array<ArrayBuffer>): HandedFile {
  return { path, content: bytes.length > MB ? new Blob([bytes]) : bytes };
}

export function sizeOf(file: HandedFile): number {
  if ('problem' in file) return 0;
  return file.content instanceof Blob ? file.content.size : file.content.length;
}

export async function bytesIn(file: HandedFile): Promise<Uint8Array<ArrayBuffer>> {
  if ('problem' in file) throw new InputError(file.problem);
  return file.content instanceof Blob ? readBlob(file.content) : file.content;
}

export async function readBlob(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new InputError('The browser could not read it. Add it again.');
  }
}

/** The name of the file or folder at the top of the class that a file belongs to. */
export const topOf = ({ path }: { path: string }): string => path.split('/')[0];

/** Every file in these entries. One that cannot be read, or is too large, has only its reason. */
export async function copyOf(entries: Entry[], kept: HandedFile[]): Promise<HandedFile[]> {
  const found: { path: string; entry: Entry }[] = [];
  function collect(entry: Entry, path: string): void {
    if (isLitter(entry.name)) return;
    if (entry.kind !== 'folder') found.push({ path, entry });
    else for (const inner of entry.list()) collect(inner, `${path}/${inner.name}`);
  }
  for (const entry of entries) collect(entry, entry.name);
  const isTaken = (entry: Entry): boolean =>
    entry.kind === 'file' && entry.size <= LIMITS.fileMb * MB;
  checkClassSize([
    ...kept.map(sizeOf),
    ...found.map(({ entry }) => (entry.kind === 'file' && isTaken(entry) ? entry.size : 0)),
  ]);

  const copies: HandedFile[] = [];
  for (const { path, entry } of found) {
    try {
      if (entry.kind === 'unreadable') throw new InputError(entry.why);
      if (entry.kind === 'file' && isTaken(entry))
        copies.push(handedFile(path, await entry.read()));
      else throw new InputError(`It is over the limit of ${LIMITS.fileMb} MB.`);
    } catch (error) {
      copies.push({ path, problem: whyUnreadable(error) });
    }
  }
  return copies;
}

export async function areSame(some: HandedFile[], others: HandedFile[]): Promise<boolean> {
  if (some.length !== others.length) return false;
  const byPath = new Map(others.map((it) => [it.path, it]));
  const bytesOrNone = (file?: HandedFile): Promise<Uint8Array | undefined> | undefined =>
    file && bytesIn(file).catch(() => undefined);
  for (const file of some)
    if (!isSameBytes(await bytesOrNone(file), await bytesOrNone(byPath.get(file.path))))
      return false;
  return true;
}

export function entriesOf(files: HandedFile[]): Entry[] {
  const byPath = new Map(files.map((it) => [it.path, it]));
  const tree = treeOf(
    files.map((it) => ({
      path: it.path,
      size: sizeOf(it),
      isLink: false,
      read: () => bytesIn(it),
    })),
  );
  return tree.map((entry) => {
    const file = byPath.get(entry.name);
    if (entry.kind !== 'file' || !file) return entry;
    if ('problem' in file) return { kind: 'unreadable', name: entry.name, why: file.problem };
    return { ...entry, open: async () => new Blob([file.content]) };
  });
}
