import {
  EVENTS_PATH,
  WRITABLE,
  WRITE_PATH,
  type Course,
  type DiskAnswer,
  type DiskEvent,
  type DiskFiles,
  type DiskWrite,
} from '../workspace/protocol.ts';
import { PageStore } from './page-store.ts';
import { LocalTexts } from './local-texts.ts';

const RETRY_MS = 2000;
const STOPPED =
  'The workshop has stopped, so what you type is not reaching your files. Run npm start again.';

const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
const fromBase64 = (text: string): Uint8Array =>
  Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0));

/** Work that is kept on disk, by the server of `npm start`. The page holds a copy of it. */
export class ServerStore extends PageStore {
  readonly place = 'in the folder exercises';
  private readonly disk: DiskFiles;
  /** The server's clock when each file was last heard of. */
  private readonly heardAt = new Map<string, number>();
  /** In the order written, so that no file is replaced before its backup is stored. */
  private readonly unsent = new Map<string, DiskWrite>();
  /** The same, to outlast the page. */
  private readonly texts: LocalTexts;
  /** The files whose present content was written by this page. */
  private readonly writtenHere = new Set<string>();
  /** The files whose present content was written by a program that is not a page. */
  private readonly savedOutside = new Set<string>();
  private isSending = false;

  constructor({ name, files }: Course, disk: NonNullable<Course['disk']>) {
    super(files);
    this.disk = disk.files;
    this.texts = new LocalTexts('unsent', name);
    // Backups sort before exercises.
    for (const file of this.texts.names().sort()) {
      this.unsent.set(file, JSON.parse(this.texts.get(file) as string) as DiskWrite);
    }
    this.listen(disk.build);
  }

  get isBehind(): boolean {
    return this.unsent.size > 0;
  }

  protected ownFile(file: string): Uint8Array | number | undefined {
    const content = this.unsent.get(file)?.content ?? this.disk[file] ?? undefined;
    return typeof content === 'string' ? fromBase64(content) : content;
  }

  protected ownNames(): string[] {
    return [
      ...Object.keys(this.disk).filter((file) => this.disk[file] !== null),
      ...this.unsent.keys(),
    ];
  }

  protected keep(file: string, content: Uint8Array): void {
    if (!WRITABLE.test(file)) throw new Error(`The page may not write ${file}.`);
    const { base = this.disk[file] ?? null } = this.unsent.get(file) ?? {};
    this.line(file, { file, content: toBase64(content), base });
    void this.send();
  }

  /** Puts a file's write at the back of the line, or with no write takes it out. */
  private line(file: string, write?: DiskWrite): void {
    this.unsent.delete(file);
    if (write) this.unsent.set(file, write);
    this.texts.set(file, write && JSON.stringify(write));
  }

  /** A browser allows only six connections to a server, so a hidden tab gives up its own. */
  private listen(build: string): void {
    let events: EventSource | undefined;
    const connect = (): void => {
      events?.close();
      if (document.hidden) return;
      events = new EventSource(EVENTS_PATH);
      events.addEventListener('error', () => this.setTrouble(STOPPED));
      events.addEventListener('message', ({ data }: MessageEvent<string>) => {
        const event = JSON.parse(data) as DiskEvent;
        if (event.build === build) this.hear(event);
        else void this.send().then(() => this.isBehind || location.reload());
      });
    };
    document.addEventListener('visibilitychange', connect);
    connect();
  }

  private hear({ files, isWhole, isByPage, at }: DiskEvent): void {
    for (const file of Object.keys(isWhole ? { ...this.disk, ...files } : files)) {
      const [before, content] = [this.disk[file], files[file] ?? null];
      if (!this.note(file, { content, at })) continue;
      if (isByPage) this.savedOutside.delete(file);
      else this.savedOutside.add(file);
      if (this.unsent.has(file)) continue;
      if (this.writtenHere.delete(file)) this.noteSaveOver(file, before);
      this.changed(file);
    }
    if (isWhole) void this.send();
  }

  /** Another program may have saved over what was typed here, without having seen it. */
  private noteSaveOver(file: string, typed: DiskFiles[string]): void {
    const content = this.disk[file];
    if (this.savedOutside.has(file) && typeof typed === 'string' && typeof content === 'string')
      this.clash(file, { here: fromBase64(typed), other: fromBase64(content), holds: 'other' });
  }

  /** True if this is news. */
  private note(file: string, { content, at }: DiskAnswer): boolean {
    if (at < (this.heardAt.get(file) ?? 0)) return false;
    const isNews = content !== (this.disk[file] ?? null);
    this.heardAt.set(file, at);
    this.disk[file] = content;
    return isNews;
  }

  private async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    try {
      // The loop also meets the writes that join the line while it waits.
      for (const write of this.unsent.values()) await this.post(write);
      this.setTrouble();
    } catch (error) {
      this.setTrouble((error as Error).message);
      setTimeout(() => void this.send(), RETRY_MS);
    }
    this.isSending = false;
  }

  private async post(write: DiskWrite): Promise<void> {
    const { file } = write;
    const response = await fetch(WRITE_PATH, { method: 'POST', body: JSON.stringify(write) }).catch(
      () => {
        throw new Error(STOPPED);
      },
    );
    const isClash = response.status === 409;
    const answer = (await response.json()) as DiskAnswer | string;
    if (typeof answer === 'string') throw new Error(`${file} could not be saved. ${answer}`);
    this.note(file, answer);
    const latest = this.unsent.get(file) ?? write;
    if (isClash && typeof answer.content === 'string') {
      this.clash(file, {
        here: fromBase64(latest.content),
        other: fromBase64(answer.content),
        holds: 'here',
      });
    }
    const isDone = latest === write && !isClash;
    this.line(file, isDone ? undefined : { ...latest, base: answer.content });
    // News of a later save can overtake the answer to this one.
    if (isDone && this.disk[file] !== answer.content) this.noteSaveOver(file, write.content);
    else this.writtenHere.add(file);
    this.changed(file);
  }
}
