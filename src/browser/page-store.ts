import { signal } from '@preact/signals';
import { sleep } from '../base/sleep.ts';
import type { Work } from '../course/work.ts';
import { noteClash } from '../workspace/clashes.ts';
import {
  admit,
  entryOf,
  folderOf,
  historyFoldersOf,
  isAutomatic,
  isHistoryFile,
  nameOf,
} from '../workspace/history-files.ts';
import { versionsAmong, type HistoryFiles, type Version } from '../workspace/history.ts';
import { workOfFile } from '../workspace/kinds.ts';
import { bytesOf, type Store } from '../workspace/store.ts';
import { isSameContent, Outbox, type Content, type Write } from './outbox.ts';

const RETRY_MS = 2000;
/** A write that has no answer after this long may never get one. */
const STUCK_MS = 15_000;
const STUCK =
  'Saving is stuck, so your newest work is not kept yet. Download it with "Save or hand in", then reload this page.';

/** What a file turned out to hold, where that was not what a write meant to replace. */
export interface Refusal {
  found: Content;
}

/**
 * A page's store: the student's files, laid over the course's own. A write can be read back at once,
 * and is then delivered to the place that keeps it. History is only written here. It stays in that
 * place until `versionsOf` asks for it.
 */
export abstract class PageStore implements Store {
  /** Why work is not being kept, in words for the student. */
  readonly trouble = signal<string | undefined>(undefined);
  /** True while some of the student's work has not been confirmed as kept. */
  readonly isBehind = signal(false);
  /** The student's files, as the place that keeps them last had them. */
  protected readonly kept = new Map<string, Uint8Array | number>();
  protected readonly outbox: Outbox;
  /** True if a write never replaces a version that its page had not seen. It is backed up instead. */
  protected readonly givesWay: boolean = false;
  private readonly given: Record<string, string>;
  private readonly watchers = new Set<(file: string) => void>();
  private sending: Promise<void> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(course: string, given: Record<string, string>) {
    this.given = given;
    this.outbox = new Outbox(course);
  }

  /** Ends the sentence "Your work is kept …". */
  abstract readonly place: string;
  /** Carries out a write, and tells `hear` what the file then holds. What it throws is in words for the student. */
  protected abstract deliver(write: Write): Promise<Refusal | undefined>;
  protected abstract readHistory(work: Work): Promise<HistoryFiles>;

  read(file: string): Uint8Array | undefined {
    const own = this.ownFile(file);
    if (typeof own === 'number') throw new Error(`${file} is too large for the page to read.`);
    return own ?? (Object.hasOwn(this.given, file) ? bytesOf(this.given[file]) : undefined);
  }

  sizeOf(file: string): number | undefined {
    const own = this.ownFile(file);
    return typeof own === 'number' ? own : this.read(file)?.length;
  }

  list(folder: string): string[] {
    const inside = [...Object.keys(this.given), ...this.ownFiles()].filter((file) =>
      file.startsWith(`${folder}/`),
    );
    return [...new Set(inside.map((file) => file.slice(folder.length + 1).split('/')[0]))];
  }

  /** The paths of the files that are the student's own, and not the course's. */
  ownFiles(): string[] {
    const files = new Set([...this.kept.keys(), ...this.outbox.writes.map(({ file }) => file)]);
    return [...files].filter((file) => this.ownFile(file) !== undefined);
  }

  write(file: string, content: Uint8Array | string): void {
    const bytes = bytesOf(content);
    // A file that is as the course gave it is not stored, so that it follows a newer starter.
    const isGiven =
      Object.hasOwn(this.given, file) && isSameContent(bytes, bytesOf(this.given[file]));
    this.change(file, isGiven ? undefined : bytes);
  }

  remove(file: string): void {
    // History is thinned by the place that keeps it, which alone knows all that is there.
    if (isHistoryFile(file)) {
      const waiting = this.outbox.lastTo(file);
      if (waiting) this.outbox.remove(waiting);
    } else this.change(file, undefined);
  }

  watch(list: () => string[], onChange: (file: string) => void): () => void {
    let files = list();
    const watcher = (file: string): void => {
      if ([...files, ...(files = list())].includes(file)) onChange(file);
    };
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }

  howToReset(): string {
    return ' "Start again", under "History".';
  }

  /** True if this page made the file's last change, and that is yet to be confirmed. */
  isBeingWritten(file: string): boolean {
    return this.outbox.lastTo(file) !== undefined;
  }

  /** A file's history. If the place that keeps it is out of reach, only what this page has kept since. */
  async versionsOf(work: Work): Promise<{ versions: Version[]; isWhole: boolean }> {
    await this.send();
    const waiting = [...this.outbox.writes];
    const stored = await this.readHistory(work).catch(() => undefined);
    const files: HistoryFiles = new Map(stored);
    const folders = Object.values(historyFoldersOf(work.files.exercise));
    for (const { file, content } of waiting) {
      const folder = folderOf(file);
      if (!content || !folders.includes(folder)) continue;
      const names = [...files.keys()].filter((it) => folderOf(it) === folder).map(nameOf);
      const { name } = admit(nameOf(file), names);
      if (name) files.set(`${folder}/${name}`, content);
    }
    return { versions: versionsAmong(files, work), isWhole: stored !== undefined };
  }

  /** Delivers the writes that are waiting. Resolves when none is left, or when there is `trouble`. */
  send(): Promise<void> {
    clearTimeout(this.retry);
    return (this.sending ??= this.sendAll());
  }

  /** The page is closing. The next one delivers what this one could not. */
  leave(): void {
    this.outbox.setAside();
  }

  /** Takes in what the place that keeps a file now has. */
  protected hear(file: string, content: Content): void {
    if (isSameContent(this.kept.get(file), content)) return;
    if (content === undefined) this.kept.delete(file);
    else this.kept.set(file, content);
    // Under a waiting write the change is out of sight, and is met when that write is delivered.
    if (!this.isBeingWritten(file)) this.changed(file);
  }

  /** How many milliseconds a write should still wait, so that later ones to its file can join it. */
  protected waitBefore(_write: Write): number {
    return 0;
  }

  protected noteTrouble(words: string): void {
    this.trouble.value = words;
    this.outbox.setAside();
    this.noteIfBehind();
  }

  private ownFile(file: string): Content {
    const waiting = this.outbox.lastTo(file);
    return waiting ? waiting.content : this.kept.get(file);
  }

  private change(file: string, content: Uint8Array | undefined): void {
    this.outbox.add({ file, content, base: this.ownFile(file) });
    if (this.trouble.peek()) this.outbox.setAside();
    this.noteIfBehind();
    if (!isHistoryFile(file)) this.changed(file);
    void this.send();
  }

  private changed(file: string): void {
    for (const watcher of this.watchers) watcher(file);
  }

  private noteIfBehind(): void {
    this.isBehind.value = this.outbox.writes.some(
      ({ file }) =>
        workOfFile(file) ?? (isHistoryFile(file) && !isAutomatic(entryOf(nameOf(file))?.why)),
    );
  }

  private async sendAll(): Promise<void> {
    // The writes that are made together, such as a backup and a reset, are all in line first.
    await Promise.resolve();
    try {
      this.noteIfBehind();
      while (this.outbox.writes.length > 0) {
        const ms = this.waitBefore(this.outbox.writes[0]);
        if (ms > 0) {
          await sleep(ms);
          continue;
        }
        await this.sendOne(this.outbox.writes[0]);
        this.trouble.value = undefined;
        this.noteIfBehind();
      }
    } catch (error) {
      this.noteTrouble((error as Error).message);
      this.retry = setTimeout(() => void this.send(), RETRY_MS);
    }
    this.sending = undefined;
  }

  private async sendOne(write: Write): Promise<void> {
    const { file, content } = write;
    write.isTried = true;
    const timer = setTimeout(() => this.noteTrouble(STUCK), STUCK_MS);
    const refusal = await this.deliver(write).finally(() => clearTimeout(timer));
    const work = workOfFile(file);
    if (refusal && !write.isDoubtful && !this.givesWay) {
      // The write is tried again, once what it found is backed up. Of other files, the last write stands.
      write.base = refusal.found;
      if (work && typeof refusal.found === 'object') noteClash(this, work, 'other', refusal.found);
      return this.outbox.postpone(file);
    }
    if (refusal && work && content) noteClash(this, work, 'typed', content);
    this.outbox.remove(write);
    if (!isHistoryFile(file) && !isSameContent(this.ownFile(file), content)) this.changed(file);
  }
}
