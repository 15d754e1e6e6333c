// The files that were chosen or dropped, each with its path from what the teacher picked.
import { InputError } from '../../../base/input-error.ts';
import { isLitter } from '../../../grading/intake/entry.ts';
import { checkFileCount } from './handed-files.ts';

export interface Given {
  path: string;
  /** Absent if the browser could not open it. */
  file?: Blob;
}

export const chosenFiles = (files: Iterable<File>): Given[] =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** A dropped file or folder, from either of the two interfaces that browsers have for them. */
type Dropped = { name: string } & ({ open(): Promise<File> } | { list(): AsyncIterable<Dropped> });

function fromHandle(handle: FileSystemHandle): Dropped {
  const { name } = handle;
  if (handle.kind === 'file')
    return { name, open: () => (handle as FileSystemFileHandle).getFile() };
  async function* list(): AsyncIterable<Dropped> {
    for await (const inner of (handle as FileSystemDirectoryHandle).values())
      yield fromHandle(inner);
  }
  return { name, list };
}

function fromEntry(entry: FileSystemEntry): Dropped {
  const { name } = entry;
  const open = (): Promise<File> =>
    new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
  async function* list(): AsyncIterable<Dropped> {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const more = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await more(); some.length > 0; some = await more()) yield* some.map(fromEntry);
  }
  return entry.isFile ? { name, open } : { name, list };
}

async function collect(dropped: Dropped, path: string, found: Given[]): Promise<void> {
  if (isLitter(dropped.name)) return;
  checkFileCount(found.length);
  try {
    if ('open' in dropped) found.push({ path, file: await dropped.open() });
    else
      for await (const inner of dropped.list())
        await collect(inner, `${path}/${inner.name}`, found);
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (path === dropped.name)
      throw new InputError(`The browser could not open ${path}. Try "Add a folder".`);
    found.push({ path });
  }
}

type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

/** Call this during the drop event, after which the browser takes the items away. */
export async function droppedFiles({ items }: DataTransfer): Promise<Given[]> {
  const taken = [...items].map((item: Item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return { file: item.getAsFile() };
    // In a page that is opened as a file, Chrome cannot read a folder's entries. It can read its handle.
    return { entry, handle: item.getAsFileSystemHandle?.().catch(() => null) };
  });
  const found: Given[] = [];
  for (const { file, entry, handle: promised } of taken) {
    const handle = await promised;
    if (entry) await collect(handle ? fromHandle(handle) : fromEntry(entry), entry.name, found);
    else if (file) found.push({ path: file.name, file });
  }
  return found;
}
