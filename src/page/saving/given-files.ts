// Turns what a chooser or a drop gives into a list of files with paths.
import { isPassedOver, LIMITS, tooMany, type GivenFile } from '../../workspace/read-work.ts';
import { openWork } from './opening.ts';

// TypeScript's own types have neither of these.
type FolderHandle = FileSystemHandle & AsyncIterable<[name: string, FileSystemHandle]>;
type DroppedItem = DataTransferItem & {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
};

export async function openChosen(chooser: HTMLInputElement): Promise<void> {
  const given = [...(chooser.files ?? [])].map((blob) => ({
    path: blob.webkitRelativePath || blob.name,
    blob,
  }));
  const wanted = given.filter(({ path }) => !path.split('/').slice(1).some(isPassedOver));
  if (given.length > 0) await openWork(given[0].path.split('/')[0], wanted);
  // Choosing the same file again, once it is mended, must count as a change.
  chooser.value = '';
}

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<GivenFile> {
  if (entry.isFile) {
    const blob = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    yield { path: entry.fullPath.slice(1), blob };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is read in batches, and an empty batch is its end.
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((...settle) => reader.readEntries(...settle));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const inner of batch) if (!isPassedOver(inner.name)) yield* filesUnder(inner);
  }
}

/** In a page that was opened from disk, Chrome can read a folder's handle, but not its entry. */
async function* filesOfHandle(handle: FileSystemHandle, path: string): AsyncGenerator<GivenFile> {
  if (handle instanceof FileSystemFileHandle) return yield { path, blob: await handle.getFile() };
  for await (const [name, inner] of handle as FolderHandle)
    if (!isPassedOver(name)) yield* filesOfHandle(inner, `${path}/${name}`);
}

async function droppedFiles({ items }: DataTransfer): Promise<GivenFile[]> {
  // The items can be read only during the drop's own event, so this comes before any waiting.
  const dropped = [...items].map((it: DroppedItem) => {
    const entry = it.webkitGetAsEntry();
    const asked = entry?.isDirectory && it.getAsFileSystemHandle?.().catch(() => null);
    return { entry, asked, blob: it.getAsFile() };
  });
  const given: GivenFile[] = [];
  for (const { entry, asked, blob } of dropped) {
    if (entry?.isDirectory) {
      const handle = await asked;
      for await (const file of handle ? filesOfHandle(handle, handle.name) : filesUnder(entry))
        if (given.push(file) > LIMITS.files) throw tooMany();
    } else if (blob) given.push({ path: blob.name, blob });
  }
  return given;
}

/** A file that is dropped anywhere is opened as work. The editor would paste it, and the browser leave for it. */
export function openDrops(): () => void {
  const listener = (event: DragEvent): void => {
    const { dataTransfer } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== 'drop') return;
    // What is then said must not be hidden behind a dialog.
    document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    void openWork(dataTransfer.files[0]?.name ?? '', droppedFiles(dataTransfer));
  };
  const types = ['dragover', 'drop'] as const;
  for (const type of types) addEventListener(type, listener, true);
  return () => types.forEach((type) => removeEventListener(type, listener, true));
}
