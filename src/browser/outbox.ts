import { isHistoryFile } from '../workspace/history-files.ts';
import { fromBase64, toBase64, type DiskFiles, type DiskWrite } from '../workspace/protocol.ts';
import { isSameBytes } from '../workspace/store.ts';
import { LocalTexts } from './local-texts.ts';

/** A number is the size of a file that is too large to have, and `undefined` is no file. */
export type Content = Uint8Array | number | undefined;

export const isSameContent = (a: Content, b: Content): boolean =>
  typeof a === 'object' && typeof b === 'object' ? isSameBytes(a, b) : a === b;

export const toDisk = (content: Content): DiskFiles[string] =>
  typeof content === 'object' ? toBase64(content) : (content ?? null);

export const fromDisk = (content: DiskFiles[string]): Content =>
  typeof content === 'string' ? fromBase64(content) : (content ?? undefined);

export interface Write {
  file: string;
  /** `undefined` removes the file. */
  content: Uint8Array | undefined;
  /** What the page meant to replace. */
  base: Content;
  /** True if it may be out of date, and so gives way to whatever else is in the file. */
  isDoubtful?: boolean;
  /** True once it has been sent. It may have arrived even if no answer did, so it is never merged. */
  isTried?: boolean;
}

export const toDiskWrite = ({ file, content, base }: Write): DiskWrite => ({
  file,
  content: content ? toBase64(content) : null,
  base: toDisk(base),
});

/** The writes that are yet to be confirmed. They go in order, so no file is replaced before its backup is stored. */
export class Outbox {
  writes: Write[] = [];
  private readonly texts: LocalTexts;
  /** The names in localStorage of the writes that are set aside there. */
  private readonly names = new Map<Write, string>();
  private readonly tab = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  private count = 0;

  /** It takes over the writes that earlier pages of this course set aside. */
  constructor(course: string) {
    this.texts = new LocalTexts('unsent', course);
    this.takeOver();
  }

  /** The names of the writes that other pages have set aside, oldest first. */
  leftByOthers(): string[] {
    const own = new Set(this.names.values());
    return this.texts
      .names()
      .filter((it) => !own.has(it))
      .sort();
  }

  takeOver(): void {
    for (const name of this.leftByOthers()) {
      try {
        const { file, content, base } = JSON.parse(this.texts.get(name) ?? '') as DiskWrite;
        const bytes = content === null ? undefined : fromBase64(content);
        const write = { file, content: bytes, base: fromDisk(base), isTried: true };
        this.writes.push(write);
        this.names.set(write, name);
      } catch {
        // A damaged entry is left where it is, and must not keep the page from opening.
      }
    }
  }

  lastTo(file: string): Write | undefined {
    return this.writes.findLast((it) => it.file === file);
  }

  /** A write takes the place of one to the same file that is still waiting its turn. */
  add(write: Write): void {
    const last = this.lastTo(write.file);
    const isMerged = last && !last.isTried && !isHistoryFile(write.file);
    this.writes.push(isMerged ? { ...write, base: last.base } : write);
    if (isMerged) this.remove(last);
  }

  remove(write: Write): void {
    this.writes = this.writes.filter((it) => it !== write);
    this.forgetName(write);
  }

  /** Puts a file's writes behind all the others. */
  postpone(file: string): void {
    const postponed = this.writes.filter((it) => it.file === file);
    this.writes = [...this.writes.filter((it) => it.file !== file), ...postponed];
  }

  /** Copies the writes to localStorage, which alone can be written to as a page closes. */
  setAside(): void {
    for (const write of this.writes) {
      if (this.names.has(write)) continue;
      const name = `${this.tab}-${String(++this.count).padStart(9, '0')}`;
      // Without this write, a later one might replace a file that has no backup.
      if (this.texts.set(name, JSON.stringify(toDiskWrite(write)))) return;
      this.names.set(write, name);
    }
  }

  private forgetName(write: Write): void {
    const name = this.names.get(write);
    if (name) this.texts.set(name);
    this.names.delete(write);
  }
}
