// Where the earlier versions of exercises/FOLDER/NAME.ts lie, and which of them are thinned out.
//
//   .backups/v1/FOLDER/NAME/NUMBER.ts                      A backup: what something replaced.
//   .backups/history-v1/FOLDER/NAME/TIME-WHY-DIGEST.note   Empty. Says when and why a backup was made.
//   .backups/history-v1/FOLDER/NAME/TIME-WHY-DIGEST.ts     An automatic version.
//
// The names alone decide what is added and what is removed, so keeping a version reads no other.
import fnv1a from '@sindresorhus/fnv1a';
import type { Store } from './store.ts';

/** Versions that are kept for these reasons are thinned out. */
export type Automatic = 'passed' | 'typing';
/** What took the place of a backup's text. A backup is never deleted. */
export type Replacer = 'reset' | 'restore' | 'open' | 'remove' | 'lines' | 'elsewhere';

/** What the name of a file in .backups/history-v1 says. */
export interface Entry {
  /** In milliseconds since 1970. */
  time: number;
  why: Automatic | Replacer;
  digest: string;
}

/** For each automatic reason, how many versions a file keeps, and how many of the newest are always among them. */
export const THINNING = { most: 25, newest: 10 };

const ENTRY = /^(\d+)-([a-z]+)-([\da-z]+)\.(?:ts|note)$/;
const BACKUP = /^\d+\.ts$/;

export const digestOf = (text: string): string => fnv1a(text, { size: 64 }).toString(36);

export const isHistoryFile = (file: string): boolean => /^\.backups\/(history-)?v1\//.test(file);
export const isAutomatic = (why?: string): boolean => why === 'passed' || why === 'typing';

export const folderOf = (file: string): string => file.slice(0, file.lastIndexOf('/'));
export const nameOf = (file: string): string => file.slice(file.lastIndexOf('/') + 1);

export function historyFoldersOf(exercise: string): { backups: string; entries: string } {
  const inner = exercise.replace(/^exercises\/(.*)\.ts$/, '$1');
  return { backups: `.backups/v1/${inner}`, entries: `.backups/history-v1/${inner}` };
}

export function entryName({ time, why, digest }: Entry): string {
  return `${time}-${why}-${digest}.${isAutomatic(why) ? 'ts' : 'note'}`;
}

export function entryOf(name: string): Entry | undefined {
  const [, time, why, digest] = ENTRY.exec(name) ?? [];
  return time ? { time: Number(time), why: why as Entry['why'], digest } : undefined;
}

/** Oldest first. */
export function entriesAmong(names: string[]): Entry[] {
  return names.flatMap((name) => entryOf(name) ?? []).sort((a, b) => a.time - b.time);
}

/** Oldest first. */
export function backupsAmong(names: string[]): string[] {
  return names.filter((name) => BACKUP.test(name)).sort((a, b) => parseInt(a) - parseInt(b));
}

/** How a new file joins a folder of history. With no `name`, the folder has it already. */
export interface Admission {
  name?: string;
  /** The files that then go. */
  surplus: string[];
}

/** A backup takes the next number, whichever it asked for, so that it never replaces another. */
export function admit(wanted: string, names: string[]): Admission {
  const entry = entryOf(wanted);
  if (!entry) {
    const number = parseInt(backupsAmong(names).at(-1) ?? '0') + 1;
    return { name: `${String(number).padStart(3, '0')}.ts`, surplus: [] };
  }
  const entries = entriesAmong(names);
  if (isRepeat(entry, entries)) return { surplus: [] };
  // A computer's clock may have been put back, and the newest version must still come last.
  const added = { ...entry, time: Math.max(entry.time, (entries.at(-1)?.time ?? 0) + 1) };
  return { name: entryName(added), surplus: thinned([...entries, added], entry).map(entryName) };
}

function isRepeat({ why, digest }: Entry, entries: Entry[]): boolean {
  if (!isAutomatic(why)) return false;
  const last = why === 'passed' ? entries.findLast((it) => it.why === why) : entries.at(-1);
  return last?.digest === digest;
}

/** Those that came soonest before the next go first, so what is left spans the whole of the work. */
function thinned(entries: Entry[], { why }: Entry): Entry[] {
  if (!isAutomatic(why)) return [];
  const backedUp = entries.filter((it) => !isAutomatic(it.why)).map((it) => it.digest);
  // Without its entry, a backup would no longer be known to have passed.
  const alike = entries.filter(
    (it) => it.why === why && !(why === 'passed' && backedUp.includes(it.digest)),
  );
  return alike
    .slice(1, -THINNING.newest)
    .map((entry, index) => ({ entry, lasted: alike[index + 2].time - entry.time }))
    .sort((a, b) => a.lasted - b.lasted)
    .slice(0, Math.max(0, alike.length - THINNING.most))
    .map(({ entry }) => entry);
}

/** Writes a file of history as `admit` decides. Returns its path, if it was written. */
export function addToHistory(
  store: Store,
  wanted: string,
  content: Uint8Array | string,
): string | undefined {
  const folder = folderOf(wanted);
  const { name, surplus } = admit(nameOf(wanted), store.list(folder));
  if (!name) return undefined;
  store.write(`${folder}/${name}`, content);
  for (const it of surplus) store.remove(`${folder}/${it}`);
  return `${folder}/${name}`;
}
