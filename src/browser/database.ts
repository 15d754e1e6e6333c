// The browser's IndexedDB. Unlike localStorage, it confirms a write, and keeps it if the browser is killed.
import {
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames,
} from 'idb';

type Key = [course: string, name: string];

export interface Tables extends DBSchema {
  /** A student's files by path, apart from their history. A page reads them all as it opens. */
  files: { key: Key; value: Uint8Array };
  history: { key: Key; value: Uint8Array };
  /** By course: the time at which "Clear my work" was last used. */
  cleared: { key: string; value: number };
  /** By the id of a piece of work: the time at which a run of it last came to its end. */
  ran: { key: Key; value: number };
}

/** The keys of a course whose names begin with `prefix`. */
export const keysOf = (course: string, prefix = ''): IDBKeyRange =>
  IDBKeyRange.bound([course, prefix], [course, `${prefix}\uFFFF`]);

/** A connection that is opened when it is needed, and again after it has been lost. */
export class Database {
  private opening: Promise<IDBPDatabase<Tables>> | undefined;
  private readonly underWay = new Set<{ abort(): void }>();
  private readonly onLost: (() => void) | undefined;

  /** `onLost` is called whenever the browser may have dropped the database, as it does to clear a site's data. */
  constructor(onLost?: () => void) {
    this.onLost = onLost;
  }

  async open(): Promise<IDBPDatabase<Tables>> {
    try {
      return await (this.opening ??= openDB<Tables>('snake-workshop', 1, {
        upgrade: (database) => {
          for (const table of ['files', 'history', 'cleared', 'ran'] as const)
            database.createObjectStore(table);
          // It may have been dropped while this page had no connection to be told by.
          this.onLost?.();
        },
        blocking: () => this.lose(),
        terminated: () => this.lose(),
      }));
    } catch (error) {
      this.opening = undefined;
      throw error;
    }
  }

  /** A write is on the disk by the time that its transaction is `done`. */
  async begin<Names extends StoreNames<Tables>[], Mode extends IDBTransactionMode>(
    tables: [...Names],
    mode: Mode,
  ): Promise<IDBPTransaction<Tables, Names, Mode>> {
    const transaction = (await this.open()).transaction(tables as Names, mode, {
      durability: 'strict',
    });
    const end = (): void => void this.underWay.delete(transaction);
    this.underWay.add(transaction);
    transaction.done.then(end, end);
    return transaction;
  }

  /** Safari freezes a page that is left, for Back. A transaction that froze with it would block the next page's. */
  abortAll(): void {
    for (const transaction of this.underWay) {
      try {
        transaction.abort();
      } catch {
        // It was already ending.
      }
    }
  }

  /** The next `open` makes a new connection. */
  close(): void {
    this.opening?.then((it) => it.close()).catch(() => {});
    this.opening = undefined;
  }

  private lose(): void {
    this.close();
    this.onLost?.();
  }
}
