// A Worker has no limit on its memory, so a student's file can crash the tab. A run notes what it has
// under way, and the next run learns from a note that is left which file to hold back.
import { recall, remember } from '../../../ui/remembered.ts';
import { newId } from '../keeping/class-record.ts';
import { ifPossible } from '../keeping/database.ts';

/** Filling the memory takes longer than this, and an ordinary check is over long before. */
const SLOW_MS = 300;
const CLOSED = 'marking-closed';

const tab = newId();

/** A page that is closing cannot wait for IndexedDB, so it says in localStorage that it did not crash. */
const sayClosed = (): void => remember(CLOSED, tab);

// A lock lasts as long as its tab, so it tells a note of another open tab's from a crashed one's.
const locks = navigator.locks as LockManager | undefined;
locks?.request(tab, () => new Promise(() => {})).catch(() => {});

async function isStillOpen(other: string): Promise<boolean> {
  const found = await locks?.query().catch(() => undefined);
  return Boolean(found?.held?.some(({ name }) => name === other));
}

export interface Crash {
  /** The text of the file that did it, if only one can have. */
  culprit?: string;
}

export async function lastCrash(id: string): Promise<Crash | undefined> {
  const left = await ifPossible((db) => db.get('underWay', id));
  if (!left || [tab, recall(CLOSED)].includes(left.tab) || (await isStillOpen(left.tab)))
    return undefined;
  return { culprit: left.texts.length === 1 ? left.texts[0] : undefined };
}

export class CrashNotes {
  /** After a crash that no one file can be blamed for, files run one at a time, and each is noted first. */
  readonly isCareful: boolean;
  private readonly id: string;
  private readonly noted = new Set<{ text: string }>();
  private isOpen = false;

  constructor(id: string, isCareful: boolean) {
    this.id = id;
    this.isCareful = isCareful;
  }

  async around<Result>(text: string, run: () => Promise<Result>): Promise<Result> {
    const file = { text };
    const note = (): Promise<unknown> => (this.noted.add(file), this.write());
    const isFirst = !this.isOpen;
    this.isOpen = true;
    if (isFirst) addEventListener('pagehide', sayClosed);
    if (this.isCareful) await note();
    else if (isFirst) await this.write();
    const timer = setTimeout(() => void note(), SLOW_MS);
    try {
      return await run();
    } finally {
      clearTimeout(timer);
      if (this.noted.delete(file)) void this.write();
    }
  }

  /** Says that nothing is running. */
  close(): void {
    this.isOpen = false;
    this.noted.clear();
    removeEventListener('pagehide', sayClosed);
    void ifPossible((db) => db.delete('underWay', this.id));
  }

  private async write(): Promise<unknown> {
    const texts = [...this.noted].map(({ text }) => text);
    return this.isOpen && ifPossible((db) => db.put('underWay', { tab, texts }, this.id));
  }
}
