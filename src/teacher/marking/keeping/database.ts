// Classes are kept in IndexedDB, whose writes survive a crash. Every key is a class's id.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { ClassRecord, HandedFile } from './class-record.ts';

/** What a run had under way. It is removed when the run ends, so one that is found tells of a crash. */
export interface UnderWay {
  tab: string;
  /** The texts of the files that were running, as far as they were noted. */
  texts: string[];
}

interface Schema extends DBSchema {
  classes: { key: string; value: ClassRecord };
  files: { key: string; value: HandedFile[] };
  underWay: { key: string; value: UnderWay };
  /** What was worked out about files, in batches. `build` names the page that worked it out. */
  results: {
    key: number;
    value: { id: string; build: string; entries: [string, unknown][] };
    indexes: { id: string };
  };
}

export type Database = IDBPDatabase<Schema>;

let opened: Promise<Database> | undefined;

/** Rejects if the browser gives this page no storage. */
export async function database(): Promise<Database> {
  return (opened ??= openDB<Schema>('snake-workshop-marking', 1, {
    upgrade(db) {
      db.createObjectStore('classes', { keyPath: 'id' });
      db.createObjectStore('files');
      db.createObjectStore('underWay');
      db.createObjectStore('results', { autoIncrement: true }).createIndex('id', 'id');
    },
  }));
}

/** For what only saves time, and can be done without. */
export function ifPossible<Result>(
  use: (db: Database) => Promise<Result>,
): Promise<Result | undefined> {
  return database()
    .then(use)
    .catch(() => undefined);
}

export async function removeResults(db: Database, id: string): Promise<void> {
  const results = db.transaction('results', 'readwrite').store;
  const keys = await results.index('id').getAllKeys(id);
  await Promise.all(keys.map((key) => results.delete(key)));
}

export async function removeClass(db: Database, id: string): Promise<void> {
  await Promise.all([db.delete('files', id), db.delete('underWay', id), removeResults(db, id)]);
  await db.delete('classes', id);
}
