import { signal, type Signal } from '@preact/signals';
import { takingTurns } from '../base/in-turn.ts';
import type { Work } from '../course/work.ts';
import {
  STATUS,
  type Answered,
  type Member,
  type Place,
  type Route,
  type Sent,
} from '../workspace/class-protocol.ts';
import { isHistoryFile } from '../workspace/history-files.ts';
import type { HistoryFiles } from '../workspace/history.ts';
import { fromBase64, type Course } from '../workspace/protocol.ts';
import { askServer, Refused } from './class-server.ts';
import { fromDisk, toDiskWrite, type Write } from './outbox.ts';
import { PageStore, type Refusal } from './page-store.ts';

/** How often a page asks for news, which also tells the teacher that it is there. */
const SYNC_MS = 3000;
/** Keys that are typed within this time of a save go together in the next. */
const SAVE_MS = 500;

const DOWNLOAD = 'Download your newest work with "Save or hand in".';
const OUT_OF_REACH =
  "Your teacher's computer cannot be reached. Go on working, and keep this page open: it will catch up by itself. " +
  'If you must close it, or the class gets a new address, first download your work with "Save or hand in".';

function troubleWith(error: unknown): string {
  if (!(error instanceof Refused)) return OUT_OF_REACH;
  if (error.status === STATUS.unknown)
    return `${error.message} ${DOWNLOAD} Then reload this page, and give your personal code.`;
  return error.status === STATUS.tooFast ? OUT_OF_REACH : `${error.message} ${DOWNLOAD}`;
}

/** The name under which a browser keeps what is one student's, so that none of it reaches the next. */
export const storageNameOf = (id: string): string => `class-${id}`;

/** Work that is kept by the server of a class. The page holds a copy of it. */
export class ClassStore extends PageStore {
  readonly place = "on your teacher's computer";
  readonly member: Signal<Member>;
  /** Work that was typed while out of reach may be older than what another computer has sent since. */
  protected override readonly givesWay = true;
  private readonly token: string;
  private readonly build: string | undefined;
  /** News and writes take turns, so that no answer overtakes another. */
  private readonly inTurn = takingTurns();
  private revision: string | undefined;
  private whereNow: Place | undefined;
  private lastSave = { file: '', at: 0 };
  private isSyncWaiting = false;
  private hasLeft = false;
  /** What other tabs had set aside when the server last answered, and when that was first seen. */
  private lingering = { names: '', since: 0 };

  constructor({ files, served }: Course, token: string, first: Answered<'student/sync'>) {
    super(storageNameOf(first.member.id), files);
    this.token = token;
    this.build = served?.build;
    this.member = signal(first.member);
    this.hearNews(first);
  }

  follow(): this {
    const sync = (): void => void this.sync();
    setInterval(sync, SYNC_MS);
    for (const type of ['focus', 'online']) addEventListener(type, sync);
    return this;
  }

  /** Tells the teacher's view where the student is. */
  report(place: Place): void {
    if (JSON.stringify(place) === JSON.stringify(this.whereNow)) return;
    this.whereNow = place;
    void this.sync();
  }

  async sync(): Promise<void> {
    if (this.isSyncWaiting || this.hasLeft) return;
    this.isSyncWaiting = true;
    try {
      const { build } = await this.inTurn(async () => {
        this.isSyncWaiting = false;
        return this.hearNews(
          await this.ask('student/sync', { since: this.revision, place: this.whereNow }),
        );
      });
      this.takeOverLingering();
      if (this.outbox.writes.length > 0) return void this.send();
      this.trouble.value = undefined;
      if (build !== this.build) location.reload();
    } catch (error) {
      this.lingering.names = '';
      this.noteTrouble(troubleWith(error));
    }
  }

  /** Rejects if the server was not told. */
  askForHelp(isWanted: boolean): Promise<void> {
    return this.inTurn(async () => {
      this.member.value = await this.ask('student/help', { isWanted });
    });
  }

  /** Sends all that this browser has of the student's work, other tabs' too. False if some is still unsent. */
  async sendEverything(): Promise<boolean> {
    this.outbox.takeOver();
    await this.send();
    return !this.isBehind.value;
  }

  /** From now on this store keeps nothing in the browser, not even what it has yet to send. */
  abandon(): void {
    this.hasLeft = true;
    for (const write of this.outbox.writes) this.outbox.remove(write);
    this.isBehind.value = false;
  }

  override leave(): void {
    if (!this.hasLeft) super.leave();
  }

  protected override waitBefore({ file }: Write): number {
    return file === this.lastSave.file ? this.lastSave.at + SAVE_MS - performance.now() : 0;
  }

  protected deliver(write: Write): Promise<Refusal | undefined> {
    const { file, content } = write;
    return this.inTurn(async () => {
      this.lastSave = { file, at: performance.now() };
      const { found } = await this.ask('student/write', toDiskWrite(write)).catch((error) => {
        throw new Error(troubleWith(error), { cause: error });
      });
      if (!isHistoryFile(file)) this.hear(file, found === undefined ? content : fromDisk(found));
      return found === undefined ? undefined : { found: fromDisk(found) };
    });
  }

  protected async readHistory({ files }: Work): Promise<HistoryFiles> {
    const answer = await this.ask('student/history', { file: files.exercise });
    return new Map(Object.entries(answer).map(([file, content]) => [file, fromBase64(content)]));
  }

  /** A tab that is open sends its own writes as soon as the server is back. Those that stay are a closed tab's. */
  private takeOverLingering(): void {
    const names = this.outbox.leftByOthers().join();
    if (names !== this.lingering.names) this.lingering = { names, since: performance.now() };
    else if (performance.now() - this.lingering.since > SYNC_MS * 1.5) this.outbox.takeOver();
  }

  private hearNews(news: Answered<'student/sync'>): Answered<'student/sync'> {
    const { files, isWhole, member } = news;
    for (const file of [...(isWhole ? this.kept.keys() : []), ...Object.keys(files)])
      this.hear(file, fromDisk(files[file] ?? null));
    this.revision = news.revision;
    if (JSON.stringify(member) !== JSON.stringify(this.member.peek())) this.member.value = member;
    return news;
  }

  private ask<Name extends Route>(route: Name, sent: Sent<Name>): Promise<Answered<Name>> {
    return askServer(route, sent, this.token);
  }
}
