import { signal } from '@preact/signals';
import type { Work } from '../course/work.ts';
import { backUp } from '../workspace/backups.ts';
import { workOfFile } from '../workspace/kinds.ts';
import type { Store } from '../workspace/store.ts';

/** An exercise that was changed both here and somewhere else. Each version is in a file or a backup. */
export interface Clash {
  work: Work;
  here: Uint8Array;
  other: Uint8Array;
  /** The version that the exercise holds. */
  holds: 'here' | 'other';
}

export const bytesOf = (content: Uint8Array | string): Uint8Array =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

/** A page's store: the student's files, laid over the course's own. It tells of `trouble` and `clashes`. */
export abstract class PageStore implements Store {
  /** Why work is not being kept, in words for the student. */
  readonly trouble = signal<string | undefined>(undefined);
  /** Those that the student has yet to settle. */
  readonly clashes = signal<Clash[]>([]);
  protected readonly given: Record<string, string>;
  private readonly watchers = new Set<(file: string) => void>();

  constructor(given: Record<string, string>) {
    this.given = given;
  }

  /** Ends the sentence "Your work is kept …". */
  abstract readonly place: string;
  /** True while something that was written has not reached that place. */
  abstract get isBehind(): boolean;
  /** A number is the size of a file that is too large to have. */
  protected abstract ownFile(file: string): Uint8Array | number | undefined;
  protected abstract ownNames(): string[];
  protected abstract keep(file: string, content: Uint8Array): void;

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
    const inside = [...Object.keys(this.given), ...this.ownNames()].filter((file) =>
      file.startsWith(`${folder}/`),
    );
    return [...new Set(inside.map((file) => file.slice(folder.length + 1).split('/')[0]))];
  }

  write(file: string, content: Uint8Array | string): void {
    this.keep(file, bytesOf(content));
    this.changed(file);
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

  settle(clash: Clash): void {
    this.clashes.value = this.clashes.value.filter((it) => it !== clash);
  }

  protected changed(file: string): void {
    for (const watcher of this.watchers) watcher(file);
  }

  protected setTrouble(trouble?: string): void {
    this.trouble.value = trouble;
  }

  /** Backs up the version that loses its place. Of any file but an exercise, the last write stands. */
  protected clash(file: string, versions: Omit<Clash, 'work'>): void {
    const work = workOfFile(file);
    if (!work) return;
    backUp(this, work, versions.holds === 'here' ? versions.other : versions.here);
    const others = this.clashes.value.filter((it) => it.work.id !== work.id);
    this.clashes.value = [...others, { work, ...versions }];
  }
}
