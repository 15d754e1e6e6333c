import type { Score } from '../page-hooks.ts';
import { parseScores, tidyFlags, tidyName, writeScores, type Entry } from './score-file.ts';

const SCORE = 'snake-workshop:score:';
const SET_ASIDE = 'snake-workshop:set-aside:';
const LAST_NAME = 'snake-workshop:name';
/** More than any table shows, so that a student's own table can be longer than ten. */
const KEPT_PER_TABLE = 50;

export type ScoreStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

function keyOf({ flags, when, points, name }: Entry): string {
  return `${SCORE}${flags.join()}:${when}:${points}:${name}`;
}

function byRank(a: Score, b: Score): number {
  return b.points - a.points || a.when - b.when;
}

/**
 * Every score that this browser knows. Each has a storage key of its own, so no write replaces
 * another, and two tabs cannot lose each other's. No hook has any say in what is kept.
 */
export class ScoreBook {
  /** True once a stored score could not be read. */
  foundDamage = false;
  /** A function, because merely naming `localStorage` throws where it is blocked. */
  private readonly storage: () => ScoreStorage;
  /** Scores that storage refused. They last until the page is closed. */
  private readonly unsaved = new Map<string, Entry>();
  /** For each unsaved score that was renamed, the key that storage may still have it under. */
  private readonly oldKeys = new Map<string, string>();
  private name: string | undefined;

  constructor(storage: () => ScoreStorage) {
    this.storage = storage;
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** The name that was last given, to offer again. */
  get lastName(): string {
    return tidyName(this.name ?? this.use((storage) => storage.getItem(LAST_NAME)) ?? '');
  }

  /** The best first. */
  entries(): Entry[] {
    const keys = this.use((storage) =>
      Array.from({ length: storage.length }, (_, i) => storage.key(i)),
    );
    const stored = (keys ?? []).flatMap((key) => (key?.startsWith(SCORE) ? this.read(key) : []));
    const outdated = new Set(this.oldKeys.values());
    const all = [...stored.filter((it) => !outdated.has(keyOf(it))), ...this.unsaved.values()];
    return [...new Map(all.map((entry) => [keyOf(entry), entry])).values()].sort(byRank);
  }

  /** Copies of the scores for one set of flags, oldest first: ranking them is the student's job. */
  scoresFor(flags: string[]): Score[] {
    const table = tidyFlags(flags).join();
    return this.entries()
      .filter((entry) => entry.flags.join() === table)
      .map(({ name, points, when }) => ({ name, points, when }))
      .sort((a, b) => a.when - b.when);
  }

  /** Returns how many of them were new, and good enough to keep. */
  add(entries: Entry[]): number {
    const known = new Map(this.entries().map((entry) => [keyOf(entry), entry]));
    const all = new Map([...entries.map((entry) => [keyOf(entry), entry] as const), ...known]);
    const places = new Map<string, number>();
    let added = 0;
    for (const entry of [...all.values()].sort(byRank)) {
      const place = (places.get(entry.flags.join()) ?? 0) + 1;
      places.set(entry.flags.join(), place);
      if (place > KEPT_PER_TABLE) this.remove(entry);
      else if (!known.has(keyOf(entry))) {
        this.write(entry);
        added += 1;
      }
    }
    return added;
  }

  rename(entry: Entry, name: string): Entry {
    const renamed = { ...entry, name: tidyName(name) };
    this.name = renamed.name;
    this.use((storage) => storage.setItem(LAST_NAME, renamed.name));
    if (renamed.name === entry.name) return renamed;
    const [oldKey, newKey] = [this.forget(entry), keyOf(renamed)];
    this.write(renamed);
    if (oldKey === newKey) return renamed;
    // If storage has no room for the new name, the next visit finds the score under the old one.
    if (this.unsaved.has(newKey)) this.oldKeys.set(newKey, oldKey);
    else this.use((storage) => storage.removeItem(oldKey));
    return renamed;
  }

  private write(entry: Entry): void {
    const key = keyOf(entry);
    if (!this.store(key, writeScores([entry]))) this.unsaved.set(key, entry);
  }

  private remove(entry: Entry): void {
    const key = this.forget(entry);
    this.use((storage) => storage.removeItem(key));
  }

  /** Drops a score from this page's memory. Returns the key that storage may have it under. */
  private forget(entry: Entry): string {
    const storedKey = this.oldKeys.get(keyOf(entry)) ?? keyOf(entry);
    this.oldKeys.delete(keyOf(entry));
    this.unsaved.delete(keyOf(entry));
    return storedKey;
  }

  private read(key: string): Entry[] {
    const text = this.use((storage) => storage.getItem(key));
    if (typeof text !== 'string') return [];
    try {
      return parseScores(text);
    } catch {
      this.foundDamage = true;
      const isCopied = this.store(`${SET_ASIDE}${Date.now()}:${key}`, text);
      if (isCopied) this.use((storage) => storage.removeItem(key));
      return [];
    }
  }

  private store(key: string, text: string): boolean {
    const isStored = this.use((storage) => {
      storage.setItem(key, text);
      return true;
    });
    return isStored ?? false;
  }

  /** Gives `undefined` when storage is blocked or full. */
  private use<T>(action: (storage: ScoreStorage) => T): T | undefined {
    try {
      return action(this.storage());
    } catch {
      return undefined;
    }
  }
}
