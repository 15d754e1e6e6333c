// The server's side of the page's store: it tells of changes on disk, and writes what is typed.
import { isUtf8 } from 'node:buffer';
import * as v from 'valibot';
import { decodeText } from '../base/text.ts';
import type { Work } from '../course/work.ts';
import { backUp } from '../workspace/backups.ts';
import { clashFile } from '../workspace/clashes.ts';
import { LARGEST_EXERCISE } from '../workspace/files.ts';
import { addToHistory, isHistoryFile } from '../workspace/history-files.ts';
import { historyFilesIn, keepVersion } from '../workspace/history.ts';
import { workFolders, workOfFile } from '../workspace/kinds.ts';
import { SHARED_CACHES, WRITABLE, type DiskFiles, type DiskWrite } from '../workspace/protocol.ts';
import type { Store } from '../workspace/store.ts';
import { keepIfSavedOver, noteTyped } from '../workspace/typed-copies.ts';

/** As it saves, an editor may empty a file or rename it away. Pages hear of that only if it lasts this long. */
const GONE_MS = 250;

/** A `DiskWrite`, as a page sends it. */
export const writeSchema = v.object({
  file: v.pipe(v.string(), v.regex(WRITABLE)),
  content: v.nullable(v.pipe(v.string(), v.base64())),
  base: v.nullable(v.union([v.string(), v.number()])),
});

const bytesIn = (base64: string): Buffer => Buffer.from(base64, 'base64');

export class StudentFiles {
  /** As the pages were last told. */
  readonly files: DiskFiles = {};
  private readonly store: Store;
  private readonly tell: (files: DiskFiles) => void;

  constructor(store: Store, tell: StudentFiles['tell']) {
    this.store = store;
    this.tell = tell;
  }

  /** Returns how to stop. */
  watch(): () => void {
    this.refresh();
    return this.store.watch(
      () => this.list(),
      (file) => {
        if (this.files[file] && !this.contentOf(file)) setTimeout(() => this.look(file), GONE_MS);
        else this.look(file);
      },
    );
  }

  refresh(): DiskFiles {
    for (const file of new Set([...Object.keys(this.files), ...this.list()])) this.look(file);
    return this.files;
  }

  historyOf(work: Work): DiskFiles {
    keepIfSavedOver(this.store, work);
    const files = [...historyFilesIn(this.store, work)];
    return Object.fromEntries(
      files.map(([file, it]) => [file, Buffer.from(it).toString('base64')]),
    );
  }

  /** False if the file is not what the page meant to replace. */
  write({ file, content, base }: DiskWrite): boolean {
    const { store } = this;
    if (isHistoryFile(file)) {
      if (content !== null) addToHistory(store, file, bytesIn(content));
      return true;
    }
    const work = workOfFile(file);
    if (work) keepIfSavedOver(store, work);
    this.look(file);
    const now = this.contentOf(file);
    if (now === undefined) throw new Error('It cannot be read just now.');
    if (now === content) return true;
    if (now !== base && now !== null) return false;
    if (typeof now === 'number') throw new Error(`${file} is too large to back up. Move it first.`);
    const replaced = bytesIn(now ?? '');
    // The page writes UTF-8, and may not have been able to read every letter of the old file.
    if (work && !isUtf8(replaced)) backUp(store, work, 'elsewhere', replaced);
    if (content === null) store.remove(file);
    else store.write(file, bytesIn(content));
    this.note(file, content);
    const typed = content === null ? undefined : decodeText(bytesIn(content));
    if (work) noteTyped(store, work, decodeText(replaced), typed);
    return true;
  }

  /** The files that a page has from the start. */
  private list(): string[] {
    const inside = (folder: string): string[] =>
      this.store
        .list(folder)
        .filter((it) => !it.startsWith('.'))
        .map((it) => `${folder}/${it}`);
    return [
      ...workFolders.flatMap(inside),
      ...inside('exercises').filter((file) => file.endsWith('.ts')),
      ...SHARED_CACHES.flatMap((name) => inside(`.cache/${name}`)),
      'workshop.json',
    ];
  }

  /** `undefined` for a folder, or for a file that an editor holds just now. */
  private contentOf(file: string): DiskFiles[string] | undefined {
    try {
      const size = this.store.sizeOf(file);
      if (size === undefined) return null;
      if (size > LARGEST_EXERCISE) return size;
      return Buffer.from(this.store.read(file) ?? []).toString('base64');
    } catch {
      return undefined;
    }
  }

  /** Finds out whether anything but a page has changed a file. */
  private look(file: string): void {
    const [known, content] = [this.files[file] ?? null, this.contentOf(file)];
    if (content === undefined || content === known) return;
    this.note(file, content);
    const work = workOfFile(file);
    if (!work) return;
    try {
      keepIfSavedOver(this.store, work);
      if (typeof known === 'string')
        keepVersion(this.store, work, 'typing', decodeText(bytesIn(known)));
    } catch (error) {
      // The copy of what was typed is still on disk, and the page's next write tries again.
      console.error((error as Error).message);
    }
    this.look(clashFile(work));
  }

  private note(file: string, content: DiskFiles[string]): void {
    this.files[file] = content;
    this.tell({ [file]: content });
  }
}
