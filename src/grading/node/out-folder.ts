// The folder of grades on a disk. Nothing that the teacher put there is lost when a run writes to it.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../../base/input-error.ts';
import { diskAt } from '../../node/disk.ts';
import * as names from '../file-names.ts';
import type { Host } from '../host.ts';
import { GENERATOR } from '../output/page.tsx';

const { GRADES, OVERRIDES, WHO_IS_WHO } = names;
const [GRADES_BEFORE, GRADES_SPARE] = ['grades-before.csv', 'grades-new.csv'];
/** A line for each file that a run wrote: its digest. It is how the teacher's own are told. */
const WRITTEN = '.written-v1';
/** The grader reads these first, and keeps all that is in them. */
const LASTING = [OVERRIDES, WHO_IS_WHO, names.MARKED_WORK];
/** Not every run writes these. */
const OPTIONAL = [names.UPLOAD, names.TO_COPY, names.FEEDBACK_ZIP];
/** What keeps one file from being replaced, and not the others: it is open in Excel, say. */
const IN_THE_WAY = ['EBUSY', 'EPERM', 'EACCES', 'EISDIR'];

export interface OutFolder extends Pick<Host['out'], 'read' | 'write'> {
  /** Where a file went in this run. `undefined` if it was not written. */
  placeOf(name: string): string | undefined;
  /** What the teacher should know of the folder, once the run is over. */
  notes(): string[];
}

/** Files that look like the teacher's answers, under a name that is not read. */
function straysIn(all: string[]): string[] {
  return [OVERRIDES, WHO_IS_WHO].flatMap((name) => {
    const isLike = (it: string): boolean =>
      it.toLowerCase().includes(path.parse(name).name.replace(/s$/, '')) &&
      !/^[~.]|\.tmp-/.test(it);
    const strays = all.filter((it) => it !== name && isLike(it));
    // Where capitals make no difference, Overrides.csv is the file itself.
    const unread = strays.filter((it) => all.includes(name) || it.toLowerCase() !== name);
    return unread.map(
      (it) => `${it} is not read. For it to count, put its rows in ${name}, and save that as CSV.`,
    );
  });
}

export function outFolderAt(out: string): OutFolder {
  const store = diskAt(out);
  const places = new Map<string, string>();
  const failed = new Set<string>();
  const notes: string[] = [];
  const fileAt = (name: string): Buffer | undefined => {
    const file = path.join(out, name);
    return fs.statSync(file, { throwIfNoEntry: false })?.isFile()
      ? fs.readFileSync(file)
      : undefined;
  };
  const lineOf = (name: string, bytes: Buffer): string =>
    `${name} ${createHash('sha256').update(bytes).digest('hex')}`;
  let written = fileAt(WRITTEN)?.toString().split('\n') ?? [];
  const isOurs = (name: string, bytes: Buffer): boolean =>
    name.endsWith('.html') ? bytes.includes(GENERATOR) : written.includes(lineOf(name, bytes));

  function remember(name: string, bytes: Buffer): void {
    if (isOurs(name, bytes)) return;
    written = [...written.filter((it) => !it.startsWith(`${name} `)), lineOf(name, bytes)];
    store.write(WRITTEN, written.join('\n'));
  }

  /** Makes a copy of a file that no run wrote, or that was changed since. */
  function keepTeachers(name: string, bytes: Buffer): void {
    const copyName = (count: number): string =>
      name.replace(/\.\w+$/, `-yours${count > 1 ? `-${count}` : ''}$&`);
    let count = 1;
    while (fileAt(copyName(count))?.equals(bytes) === false) count += 1;
    store.write(copyName(count), bytes);
    notes.push(
      `The ${name} that was there is not as the last run left it, so it is kept as ${copyName(count)}.`,
    );
  }

  function replace(name: string, bytes: Buffer, isMadeHere = true): void {
    const old = fileAt(name);
    if (!old?.equals(bytes)) {
      if (old && name === GRADES) {
        replace(GRADES_BEFORE, old, isOurs(GRADES, old));
        notes.push(
          `The marks differ from those that were there, which are kept in ${GRADES_BEFORE}. A mark that you change by hand lasts if you put it in ${OVERRIDES}.`,
        );
      } else if (old && !LASTING.includes(name) && !isOurs(name, old)) keepTeachers(name, old);
      store.write(name, bytes);
    }
    if (isMadeHere && !LASTING.includes(name)) remember(name, bytes);
  }

  function write(name: string, content: Uint8Array | string): void {
    const bytes = Buffer.from(content);
    try {
      replace(name, bytes);
      places.set(name, name);
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      if (!IN_THE_WAY.includes(code) || !/\.(csv|zip)$/.test(name)) throw error;
      failed.add(name);
      if (name === GRADES) {
        replace(GRADES_SPARE, bytes);
        places.set(name, GRADES_SPARE);
      }
      notes.push(
        `${message} ${name === GRADES ? `Use ${GRADES_SPARE}.` : 'It is out of date until you grade again.'}`,
      );
    }
  }

  function removeSpare(): void {
    const spare = places.get(GRADES) === GRADES && fileAt(GRADES_SPARE);
    if (!spare) return;
    try {
      if (!isOurs(GRADES_SPARE, spare)) keepTeachers(GRADES_SPARE, spare);
      fs.unlinkSync(path.join(out, GRADES_SPARE));
    } catch {
      notes.push(`${GRADES_SPARE} is out of date, and could not be removed.`);
    }
  }

  return {
    read(name) {
      if (
        LASTING.includes(name) &&
        fs.statSync(path.join(out, name), { throwIfNoEntry: false })?.isDirectory()
      )
        throw new InputError(`${path.join(out, name)} is a folder. Move it, and grade again.`);
      return store.read(name);
    },
    write,
    placeOf: (name) => places.get(name) && path.join(out, places.get(name) ?? ''),
    notes() {
      removeSpare();
      const all = store.list('.');
      const stale = OPTIONAL.filter((it) => all.includes(it) && !places.has(it) && !failed.has(it));
      return [
        ...straysIn(all),
        ...stale.map((it) => `${it} was not written by this run, and may be out of date.`),
        ...notes,
      ];
    },
  };
}
