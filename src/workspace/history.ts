// A file's history: each different text that has been kept of it. The page and the terminal both use this.
import { decodeText } from '../base/text.ts';
import type { Verdict } from '../checker/verdict.ts';
import type { Work } from '../course/work.ts';
import type { Source } from '../sandbox/types.ts';
import { starterOf } from './files.ts';
import {
  addToHistory,
  backupsAmong,
  digestOf,
  entriesAmong,
  entryName,
  historyFoldersOf,
  isAutomatic,
  type Automatic,
  type Entry,
} from './history-files.ts';
import type { Store } from './store.ts';

export interface Version {
  /** Counts from 1, which is the oldest. */
  number: number;
  content: Uint8Array;
  text: string;
  /** When and why it was first kept. A backup from before there was a history says neither. */
  first?: Entry;
  /** The last time that it was kept, which it is again whenever it is replaced. */
  lastKeptAt: number;
  /** The last time that it was seen to pass, if it ever was. */
  passedAt?: number;
}

/** The files in an exercise's folders of history, by path. */
export type HistoryFiles = Map<string, Uint8Array>;

/** How long typing goes on before what it has made is kept. */
const TYPING_MS = 3 * 60_000;
/** An edit that takes away this many characters does not wait for that. */
const LARGE_CUT = 80;

const REASONS: Record<Entry['why'], string> = {
  passed: 'kept when it passed',
  typing: 'kept while you worked',
  reset: 'kept before you started again',
  restore: 'kept before you brought back another version',
  open: 'kept when you opened other work',
  remove: 'kept before you removed it',
  lines: 'kept before you used the mixed-up lines',
  elsewhere: 'kept when another editor or tab changed the file',
};

/** A starter or an empty file can be had at any time, so neither is ever kept. */
export function holdsWork(store: Store, work: Work, text: string): boolean {
  return text !== '' && text !== starterOf(store, work);
}

/** Adds an entry to a file's history. That of a backup is only a note, as the backup has the text. */
export function addEntry(store: Store, work: Work, why: Entry['why'], text: string): void {
  const name = entryName({ time: Date.now(), why, digest: digestOf(text) });
  const { entries } = historyFoldersOf(work.files.exercise);
  addToHistory(store, `${entries}/${name}`, isAutomatic(why) ? text : '');
}

/** Keeps an automatic version. It replaces nothing, so a disk that refuses it stops nothing else. */
export function keepVersion(store: Store, work: Work, why: Automatic, text: string): void {
  try {
    if (holdsWork(store, work, text)) addEntry(store, work, why, text);
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
  }
}

export function keepIfPassed(store: Store, work: Work, { status }: Verdict, source: Source): void {
  if (status === 'passed' && 'text' in source && store.sizeOf(work.files.exercise))
    keepVersion(store, work, 'passed', source.text);
}

/** Gives a function to call with each edit. It keeps the text before a file's first edit, and then every few minutes. */
export function versionsOfTyping(
  store: Store,
): (work: Work, before: string, after: string) => void {
  const keptAt = new Map<string, number>();
  return (work, before, after) => {
    const isDue = Date.now() - (keptAt.get(work.id) ?? -Infinity) >= TYPING_MS;
    if (!isDue && after !== '' && before.length - after.length < LARGE_CUT) return;
    keptAt.set(work.id, Date.now());
    keepVersion(store, work, 'typing', before);
  };
}

/** For a store that has its history at hand. A page's must be asked, with `readHistory`. */
export function historyFilesIn(store: Store, work: Work): HistoryFiles {
  const files: HistoryFiles = new Map();
  const { backups, entries } = historyFoldersOf(work.files.exercise);
  for (const file of [
    ...backupsAmong(store.list(backups)).map((name) => `${backups}/${name}`),
    ...entriesAmong(store.list(entries)).map((it) => `${entries}/${entryName(it)}`),
  ]) {
    const content = store.read(file);
    if (content) files.set(file, content);
  }
  return files;
}

/** Oldest first. A text that was kept twice is one version, so bringing one back changes no number. */
export function versionsAmong(files: HistoryFiles, work: Work): Version[] {
  const folders = historyFoldersOf(work.files.exercise);
  const namesIn = (folder: string): string[] =>
    [...files.keys()].flatMap((it) =>
      it.startsWith(`${folder}/`) ? it.slice(folder.length + 1) : [],
    );
  const entries = entriesAmong(namesIn(folders.entries));
  const paths = [
    ...backupsAmong(namesIn(folders.backups)).map((name) => `${folders.backups}/${name}`),
    ...entries.map((it) => `${folders.entries}/${entryName(it)}`),
  ];
  const byText = new Map<string, Omit<Version, 'number'>>();
  for (const content of paths.map((it) => files.get(it) ?? new Uint8Array())) {
    const text = decodeText(content);
    if (text === '' || byText.has(text)) continue;
    const digest = digestOf(text);
    const own = entries.filter((it) => it.digest === digest);
    const passedAt = own.findLast(({ why }) => why === 'passed')?.time;
    byText.set(text, { content, text, first: own[0], lastKeptAt: own.at(-1)?.time ?? 0, passedAt });
  }
  return [...byText.values()]
    .sort((a, b) => (a.first?.time ?? 0) - (b.first?.time ?? 0))
    .map((version, index) => ({ ...version, number: index + 1 }));
}

export function lastThatPassed(versions: Version[]): Version | undefined {
  return versions
    .filter(({ passedAt }) => passedAt)
    .sort((a, b) => Number(a.passedAt) - Number(b.passedAt))
    .at(-1);
}

export function timeInWords(time: number | string): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

/** A version's time, whether it passed, and why it was kept. */
export function inWords({ first, passedAt }: Version): Record<'when' | 'result' | 'why', string> {
  if (!first) return { when: 'Earlier', result: 'result not known', why: 'kept as a backup' };
  const result = passedAt ? 'passed' : 'had not passed';
  return { when: timeInWords(first.time), result, why: REASONS[first.why] };
}
