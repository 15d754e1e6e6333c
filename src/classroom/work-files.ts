// One student's files on the server. They are only ever stored: nothing here runs them, or reads their code.
import { randomUUID } from 'node:crypto';
import { takingTurns } from '../base/in-turn.ts';
import type { Answered, FilesSince } from '../workspace/class-protocol.ts';
import { LARGEST_EXERCISE } from '../workspace/files.ts';
import {
  admit,
  entryOf,
  folderOf,
  historyFoldersOf,
  isAutomatic,
  isHistoryFile,
  nameOf,
} from '../workspace/history-files.ts';
import { WRITABLE, type DiskWrite } from '../workspace/protocol.ts';
import type { Folder } from './folder.ts';
import { LIMITS, Refusal } from './limits.ts';

/** The sizes of some files, by path, held to a limit. */
class Share {
  readonly sizes = new Map<string, number>();
  private bytes = 0;
  private readonly limit: { files: number; mb: number };
  private readonly what: string;

  constructor(what: string, limit: Share['limit']) {
    this.what = what;
    this.limit = limit;
  }

  /** With no size, the file is gone. */
  note(file: string, size?: number): void {
    this.bytes += (size ?? 0) - (this.sizes.get(file) ?? 0);
    if (size === undefined) this.sizes.delete(file);
    else this.sizes.set(file, size);
  }

  hasRoom(file: string, size: number): boolean {
    const old = this.sizes.get(file);
    if (old === undefined && this.sizes.size >= this.limit.files) return false;
    return this.bytes - (old ?? 0) + size <= this.limit.mb * 2 ** 20;
  }

  checkRoom(file: string, size: number): void {
    if (this.hasRoom(file, size)) return;
    const { files, mb } = this.limit;
    throw new Refusal(
      413,
      `Your ${this.what} is over the limit of ${files.toLocaleString('en')} files or ${mb} MB.`,
    );
  }
}

function checkSize(file: string, { length }: Uint8Array): void {
  const kb = file.startsWith('exercises/') ? LARGEST_EXERCISE / 1024 : LIMITS.otherFileKb;
  if (length > kb * 1024) throw new Refusal(413, `${file} is over the limit of ${kb} KB.`);
}

export class WorkFiles {
  private readonly folder: Folder;
  private readonly home: string;
  private readonly inTurn = takingTurns();
  private readonly work = new Share('work', LIMITS.work);
  private readonly history = new Share('history', LIMITS.history);
  private isMeasured = false;
  /** A revision is this, and then a count of the writes since the server started. */
  private start = `${randomUUID()}:`;
  private writes = 0;
  /** By path, the count at which it was last written. */
  private readonly writtenAt = new Map<string, number>();

  /** `home` is the student's folder in the class's. */
  constructor(folder: Folder, home: string) {
    this.folder = folder;
    this.home = home;
  }

  since(revision = ''): Promise<FilesSince> {
    return this.whenFree(async () => {
      const isWhole = !revision.startsWith(this.start);
      const seen = Number(revision.slice(this.start.length));
      const changed = [...this.writtenAt].flatMap(([file, at]) => (at > seen ? file : []));
      const files: FilesSince['files'] = {};
      for (const file of isWhole ? this.work.sizes.keys() : changed)
        files[file] = await this.contentOf(file);
      return { revision: this.start + this.writes, files, isWhole };
    });
  }

  historyOf(exercise: string): Promise<Answered<'student/history'>> {
    return this.whenFree(async () => {
      const folders = Object.values(historyFoldersOf(exercise));
      const found: Answered<'student/history'> = {};
      for (const file of this.history.sizes.keys()) {
        const content = folders.includes(folderOf(file)) ? await this.contentOf(file) : null;
        if (content !== null) found[file] = content;
      }
      return found;
    });
  }

  /** A write replaces only the version that its page had seen, so older work never replaces newer. */
  write({ file, content, base }: DiskWrite): Promise<Answered<'student/write'>> {
    return this.whenFree(async () => {
      const bytes = content === null ? undefined : Buffer.from(content, 'base64');
      if (bytes) checkSize(file, bytes);
      if (isHistoryFile(file)) {
        if (bytes) await this.addToHistory(file, bytes);
        return {};
      }
      const found = await this.contentOf(file);
      if (found === content) return {};
      if (found !== base) return { found };
      if (bytes) this.work.checkRoom(file, bytes.length);
      await this.put(this.work, file, bytes);
      this.noteWritten(file);
      return {};
    });
  }

  private async addToHistory(wanted: string, bytes: Uint8Array): Promise<void> {
    const folder = folderOf(wanted);
    const names = await this.folder.list(`${this.home}/${folder}`);
    const { name, surplus } = admit(nameOf(wanted), names);
    if (!name) return;
    const file = `${folder}/${name}`;
    // An automatic version guards no replacement, and to refuse it would hold up the typing behind it.
    if (isAutomatic(entryOf(name)?.why) && !this.history.hasRoom(file, bytes.length)) return;
    this.history.checkRoom(file, bytes.length);
    await this.put(this.history, file, bytes);
    for (const it of surplus) await this.put(this.history, `${folder}/${it}`, undefined);
  }

  private noteWritten(file: string): void {
    this.writtenAt.set(file, ++this.writes);
    if (this.writtenAt.size <= LIMITS.work.files * 2) return;
    // Files that come and go must not fill the memory. A page that asks next is given all that there are.
    this.writtenAt.clear();
    this.start = `${randomUUID()}:`;
  }

  private async put(share: Share, file: string, bytes: Uint8Array | undefined): Promise<void> {
    if (bytes) await this.folder.write(`${this.home}/${file}`, bytes);
    else await this.folder.remove(`${this.home}/${file}`);
    share.note(file, bytes?.length);
  }

  private async contentOf(file: string): Promise<string | null> {
    return (await this.folder.read(`${this.home}/${file}`))?.toString('base64') ?? null;
  }

  private whenFree<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      for (const [file, size] of this.isMeasured ? [] : await this.folder.sizesIn(this.home))
        if (WRITABLE.test(file)) (isHistoryFile(file) ? this.history : this.work).note(file, size);
      this.isMeasured = true;
      return task();
    });
  }
}
