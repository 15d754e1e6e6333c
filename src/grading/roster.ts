import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../base/input-error.ts';
import { fileNameFor } from '../workspace/file-name.ts';
import { holdsOnlyGrades } from './out-folder.ts';
import { ownerInName, stepInName, stepOfShortName } from './step-of-file.ts';
import { isLitter } from './walk.ts';

export interface Student {
  /** No two students have the same. */
  name: string;
  /** Their entries in the class folder: one, or several loose step files. */
  entries: string[];
  /** The file name of their feedback page. */
  page: string;
}

const isFolder = (file: string): boolean => existsSync(file) && statSync(file).isDirectory();
const inOrder = new Intl.Collator('en', { numeric: true }).compare;

/** One student for each entry of the class folder, sorted by name. */
export function readRoster(folder: string): Student[] {
  if (!existsSync(folder)) throw new InputError(`There is no folder ${folder}.`);
  if (!isFolder(folder)) {
    throw new InputError(
      `${folder} is a file. Name a folder with one entry for each student. ` +
        'If this is a zip of the whole class, unpack it first.',
    );
  }
  const names = readdirSync(folder).filter((name) => !isLitter(name));
  if (names.includes('exercises') && names.some((it) => /^(package|handin)\.json$/.test(it))) {
    throw new InputError(
      `${folder} is one project, not a class. Name a folder with one entry for each student.`,
    );
  }

  const groups = new Map<string, Omit<Student, 'page'>>();
  for (const name of names.sort()) {
    const entry = path.join(folder, name);
    if (holdsOnlyGrades(entry) && readdirSync(entry).includes('report.html')) continue;
    const owner = isFolder(entry) ? undefined : ownerInName(name);
    const key = owner ? `loose/${owner}` : name;
    const student = owner ?? (isFolder(entry) ? name : name.replace(/\.zip$/i, ''));
    const entries = [...(groups.get(key)?.entries ?? []), entry];
    groups.set(key, { name: student.normalize('NFC'), entries });
  }
  if (groups.size === 0) throw new InputError(`There are no submissions in ${folder}.`);

  const all = [...groups.values()];
  const [uniqueName, uniquePage] = [numbering(), numbering()];
  return all
    .map(({ name, entries }) => {
      // Ada and Ada.zip keep their endings, so that each row says which it is.
      const isShared = all.filter((it) => it.name === name).length > 1;
      const shown = isShared && entries.length === 1 ? path.basename(entries[0]) : name;
      return { name: uniqueName(shown.normalize('NFC')), entries };
    })
    .sort((a, b) => inOrder(a.name, b.name))
    .map((it) => ({ ...it, page: `${uniquePage(fileNameFor(it.name) || 'student')}.html` }));
}

/** True of a row that is a step file loose in the class folder, with no student in its name. */
export function isOwnerless({ entries: [entry] }: Student): boolean {
  const name = path.basename(entry);
  const isStepFile = Boolean(stepInName(name) ?? stepOfShortName(name)) && !isFolder(entry);
  return isStepFile && !ownerInName(name);
}

/** Numbers each name that it has given out before, in any letter case. */
function numbering(): (name: string) => string {
  const used = new Set<string>();
  return (name) => {
    let unique = name;
    for (let count = 2; used.has(unique.toLowerCase()); count++) unique = `${name} (${count})`;
    used.add(unique.toLowerCase());
    return unique;
  };
}

/** The same for `Ada`, `ada.zip` and `Ada (1)`, which are probably one person. */
export function personKey(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/(\.zip| ?\(\d+\)|[ -]+copy)+$/, '');
}
