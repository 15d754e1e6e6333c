import type { Work } from '../course/work.ts';
import { isHistoryFile } from '../workspace/history-files.ts';
import type { HistoryFiles } from '../workspace/history.ts';
import {
  EVENTS_PATH,
  fromBase64,
  HISTORY_PATH,
  WRITE_PATH,
  type Course,
  type DiskAnswer,
  type DiskEvent,
  type DiskFiles,
} from '../workspace/protocol.ts';
import { fromDisk, toDiskWrite, type Write } from './outbox.ts';
import { PageStore, type Refusal } from './page-store.ts';

const STOPPED =
  'The workshop has stopped, so what you type is not reaching your files. Run npm start again.';

/** Work that is kept on disk, by the server of `npm start`. The page holds a copy of it. */
export class ServerStore extends PageStore {
  readonly place = 'in the folder exercises';
  /** The server's clock when each file was last heard of. */
  private readonly heardAt = new Map<string, number>();

  constructor({ name, files }: Course, onDisk: DiskFiles) {
    super(name, files);
    for (const [file, content] of Object.entries(onDisk)) this.hear(file, fromDisk(content));
  }

  /** A browser allows only six connections to a server, so a hidden tab gives up its own. */
  follow(build: string): this {
    let events: EventSource | undefined;
    const connect = (): void => {
      events?.close();
      if (document.hidden) return;
      events = new EventSource(EVENTS_PATH);
      events.addEventListener('error', () => (this.trouble.value = STOPPED));
      events.addEventListener('message', ({ data }: MessageEvent<string>) => {
        const event = JSON.parse(data) as DiskEvent;
        if (event.build === build) this.hearEvent(event);
        else void this.send().then(() => this.isBehind.value || location.reload());
      });
    };
    document.addEventListener('visibilitychange', connect);
    connect();
    return this;
  }

  hearEvent({ files, isWhole, at }: Omit<DiskEvent, 'build'>): void {
    for (const file of [...(isWhole ? this.kept.keys() : []), ...Object.keys(files)])
      this.hearIfNewer(file, { content: files[file] ?? null, at });
    if (!isWhole) return;
    this.trouble.value = undefined;
    void this.send();
  }

  protected async deliver(write: Write): Promise<Refusal | undefined> {
    const { file } = write;
    const body = JSON.stringify(toDiskWrite(write));
    const response = await fetch(WRITE_PATH, { method: 'POST', body }).catch(() => undefined);
    const answer = (await response?.json().catch(() => undefined)) as
      DiskAnswer | string | undefined;
    if (answer === undefined) throw new Error(STOPPED);
    if (typeof answer === 'string') throw new Error(`${file} could not be saved. ${answer}`);
    if (!isHistoryFile(file)) this.hearIfNewer(file, answer);
    return response?.status === 409 ? { found: fromDisk(answer.content) } : undefined;
  }

  protected async readHistory({ files }: Work): Promise<HistoryFiles> {
    const response = await fetch(`${HISTORY_PATH}?file=${encodeURIComponent(files.exercise)}`);
    const answer = (await response.json()) as Record<string, string> | string;
    if (typeof answer === 'string') throw new Error(answer);
    return new Map(Object.entries(answer).map(([file, content]) => [file, fromBase64(content)]));
  }

  private hearIfNewer(file: string, { content, at }: DiskAnswer): void {
    if (at < (this.heardAt.get(file) ?? 0)) return;
    this.heardAt.set(file, at);
    this.hear(file, fromDisk(content));
  }
}
