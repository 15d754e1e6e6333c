// The files that were chosen or dropped, each with its path from what the teacher picked.
import { isLitter } from '../../../grading/intake/entry.ts';
import { checkClassSize, LIMITS } from './handed-files.ts';

export interface Given {
  path: string;
  /** Absent if the browser could not open it. */
  file?: Blob;
}

export const chosenFiles = (files: Iterable<File>): Given[] =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

async function collect(entry: FileSystemEntry, path: string, found: Given[]): Promise<void> {
  if (isLitter(entry.name)) return;
  if (found.length > LIMITS.files) checkClassSize(found.map(() => 0));
  if (entry.isFile) {
    const file = await new Promise<File | undefined>((resolve) =>
      (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
    );
    found.push({ path, file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder's entries come a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[] | undefined>((resolve) =>
      reader.readEntries(resolve, () => resolve(undefined)),
    );
    if (!some) found.push({ path });
    if (!some?.length) return;
    for (const inner of some) await collect(inner, `${path}/${inner.name}`, found);
  }
}

/** Call this during the drop event, after which the browser takes the items away. */
export async function droppedFiles({ items }: DataTransfer): Promise<Given[]> {
  const dropped = [...items].map((it) => ({ file: it.getAsFile(), entry: it.webkitGetAsEntry() }));
  const found: Given[] = [];
  for (const { file, entry } of dropped) {
    if (entry?.isDirectory) await collect(entry, entry.name, found);
    else if (file) found.push({ path: file.name, file });
  }
  return found;
}
