import { signal } from '@preact/signals';
import type { Work } from '../course/work.ts';
import {
  admit,
  folderOf,
  historyFoldersOf,
  isHistoryFile,
  nameOf,
} from '../workspace/history-files.ts';
import type { HistoryFiles } from '../workspace/history.ts';
import { Database, keysOf } from './database.ts';
import { clearTexts, coursesWith } from './local-texts.ts';
import { isSameContent, type Write } from './outbox.ts';
import { PageStore, type Refusal } from './page-store.ts';

function troubleWith(error: unknown): string {
  const storage = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
  return (
    `This browser's storage is ${storage}, so your work is not being kept. ` +
    'Download it with "Save or hand in" before you close this page.'
  );
}

/** Work that is kept in the browser. Only what differs from the course's own files is stored. */
export class LocalStore extends PageStore {
  readonly place = 'in this browser';
  /** True once the work has been cleared, here or in another tab. From then on this store keeps nothing. */
  readonly isCleared = signal(false);
  private readonly course: string;
  private readonly database = new Database(() => this.storeAgain());
  /** When the work had last been cleared, as this page opened. */
  private clearedAt: number | undefined;
  private otherTabs: BroadcastChannel | undefined;

  constructor(course: string, given: Record<string, string>) {
    super(course, given);
    this.course = course;
    // A browser that is killed can bring back entries of localStorage that were long since delivered.
    for (const write of this.outbox.writes) write.isDoubtful = true;
  }

  /** Reads the student's files, and none of their history. */
  async open(): Promise<this> {
    await this.catchUp();
    return this;
  }

  /** Follows what other tabs do from now on. */
  follow(): this {
    const catchUp = (): void => void this.catchUp();
    this.otherTabs = new BroadcastChannel(`snake-workshop:${this.course}`);
    this.otherTabs.addEventListener('message', catchUp);
    // A tab that was asleep, or that Back brings out of the browser's cache, has missed the messages.
    document.addEventListener('visibilitychange', () => document.hidden || catchUp());
    addEventListener('pageshow', ({ persisted }) => persisted && catchUp());
    return this;
  }

  async catchUp(): Promise<void> {
    try {
      const reading = await this.database.begin(['files', 'cleared'], 'readonly');
      const [table, range] = [reading.objectStore('files'), keysOf(this.course)];
      const [keys, contents, clearedAt] = await Promise.all([
        table.getAllKeys(range),
        table.getAll(range),
        reading.objectStore('cleared').get(this.course),
        reading.done,
      ]);
      if (this.hasBeenCleared(clearedAt)) return;
      const stored = new Map(keys.map(([, file], index) => [file, contents[index]]));
      for (const file of [...this.kept.keys(), ...stored.keys()]) this.hear(file, stored.get(file));
      if (this.outbox.writes.length === 0) this.trouble.value = undefined;
    } catch (error) {
      this.trouble.value = troubleWith(error);
    }
  }

  /** Removes all that this browser has of the course's work, history too. */
  async clear(): Promise<void> {
    // A database that cannot be opened holds none of the work.
    const database = await this.database.open().catch(() => undefined);
    const tables = ['files', 'history', 'ran'] as const;
    const clearing = database?.transaction([...tables, 'cleared' as const], 'readwrite', {
      durability: 'strict',
    });
    await Promise.all([
      ...tables.map(async (table) => clearing?.objectStore(table).delete(keysOf(this.course))),
      clearing?.objectStore('cleared').put(Date.now(), this.course),
      clearing?.done,
    ]);
    clearTexts(this.course);
    this.tellOtherTabs();
    this.isCleared.value = true;
  }

  /** The other courses that have work in this browser. */
  async otherCourses(): Promise<string[]> {
    const keys = await this.database.open().then(
      (it) => it.getAllKeys('files'),
      () => [],
    );
    const stored = keys.filter(([, file]) => file.startsWith('exercises/')).map(([name]) => name);
    return [...new Set([...stored, ...coursesWith('work')])].filter((it) => it !== this.course);
  }

  override leave(): void {
    if (!this.isCleared.value) super.leave();
    // The next page delivers these, and may have moved on from them if Back returns to this one.
    for (const write of this.outbox.writes) write.isDoubtful = true;
    this.database.abortAll();
  }

  protected async deliver(write: Write): Promise<Refusal | undefined> {
    try {
      return await this.put(write);
    } catch (error) {
      // A connection can fail and not say that it has closed, as Safari's does after a sleep.
      this.database.close();
      throw new Error(troubleWith(error), { cause: error });
    }
  }

  protected async readHistory({ files }: Work): Promise<HistoryFiles> {
    const { store: table } = await this.database.begin(['history'], 'readonly');
    const found: HistoryFiles = new Map();
    for (const folder of Object.values(historyFoldersOf(files.exercise))) {
      const range = keysOf(this.course, `${folder}/`);
      const [keys, contents] = await Promise.all([table.getAllKeys(range), table.getAll(range)]);
      for (const [index, [, file]] of keys.entries()) found.set(file, contents[index]);
    }
    return found;
  }

  /** The look at what is there and the write are one transaction, so no other tab comes between them. */
  private async put({ file, content, base }: Write): Promise<Refusal | undefined> {
    const { course } = this;
    const isHistory = isHistoryFile(file);
    const tableName = isHistory ? 'history' : 'files';
    const writing = await this.database.begin([tableName, 'cleared'], 'readwrite');
    const table = writing.objectStore(tableName);

    const addToHistory = async (): Promise<undefined> => {
      const folder = folderOf(file);
      const keys = await table.getAllKeys(keysOf(course, `${folder}/`));
      const { name, surplus } = admit(
        nameOf(file),
        keys.map(([, it]) => nameOf(it)),
      );
      if (name && content) await table.add(content, [course, `${folder}/${name}`]);
      for (const it of surplus) await table.delete([course, `${folder}/${it}`]);
    };
    const replace = async (): Promise<Refusal | undefined> => {
      const found = await table.get([course, file]);
      if (found && !isSameContent(found, base) && !isSameContent(found, content)) return { found };
      await (content ? table.put(content, [course, file]) : table.delete([course, file]));
      return undefined;
    };
    const write = async (): Promise<Refusal | undefined> => {
      if (this.hasBeenCleared(await writing.objectStore('cleared').get(course))) return undefined;
      return isHistory ? addToHistory() : replace();
    };

    const [refusal] = await Promise.all([write(), writing.done]);
    if (isHistory) return undefined;
    this.hear(file, refusal ? refusal.found : content);
    this.tellOtherTabs();
    return refusal;
  }

  /** Takes in the stored time of the last clearing. */
  private hasBeenCleared(clearedAt = 0): boolean {
    this.clearedAt ??= clearedAt;
    if (clearedAt !== 0 && clearedAt !== this.clearedAt) this.isCleared.value = true;
    return this.isCleared.value;
  }

  /** The browser has dropped the database, but this page still has the files. */
  private storeAgain(): void {
    for (const [file, content] of this.kept) {
      if (typeof content === 'object' && !this.isBeingWritten(file))
        this.outbox.add({ file, content, base: undefined, isDoubtful: true });
    }
    void this.send();
  }

  private tellOtherTabs(): void {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel takes no origin.
    this.otherTabs?.postMessage('changed');
  }
}
