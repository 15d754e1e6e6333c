// The files and folders at the top of a class, which is a folder or a zip. Nothing is unpacked.
import { existsSync, openAsBlob, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../base/input-error.ts';
import { tracks } from '../../course/tracks.ts';
import { zipEntries, type ZipEntry } from '../../workspace/zip.ts';
import { holdsOnlyGrades } from '../node/out-folder.ts';
import { senderOf } from '../sites/downloads.ts';
import { ownerInName, stepInName } from './step-of-file.ts';
import { isLitter, type Entry } from '../node/walk.ts';

const LIMITS = { files: 20_000, gigabytes: 4 };

export interface Top {
  name: string;
  isFolder: boolean;
  entry: Entry;
}

function topsOfFolder(folder: string): Top[] {
  return readdirSync(folder)
    .filter((name) => !isLitter(name))
    .map((name) => ({ name, entry: path.join(folder, name) }))
    .filter(
      ({ entry }) =>
        !(
          holdsOnlyGrades(entry) &&
          readdirSync(entry).some((it) => /^(report\.html|overrides\.csv)$/.test(it))
        ),
    )
    .map((it) => ({ ...it, isFolder: existsSync(it.entry) && statSync(it.entry).isDirectory() }));
}

function topsOfFiles(files: ZipEntry[]): Top[] {
  const tops = new Map<string, Top & { entry: Exclude<Entry, string> }>();
  for (const file of files) {
    const [name, ...rest] = file.path.replace(/^(\.?\/)+/, '').split('/');
    const isFolder = rest.length > 0;
    const top = tops.get(name) ?? { name, isFolder, entry: { name, isFolder, files: [] } };
    top.entry.files.push({ ...file, path: isFolder ? rest.join('/') : name });
    tops.set(name, top);
  }
  const [only, other] = tops.values();
  if (!only?.isFolder || other || senderOf(only.name)) return [...tops.values()];
  // A class that was zipped by hand has its own folder on top. One student's work does not hold students.
  const inner = topsOfFiles(only.entry.files);
  const isWork = ({ name }: Top): boolean =>
    ['exercises', 'handin.json', ...tracks.map((it) => it.name)].includes(name) ||
    (Boolean(stepInName(name)) && !ownerInName(name));
  return inner.some(isWork) ? [only] : inner;
}

async function topsOfZip(zip: string): Promise<Top[]> {
  const files: ZipEntry[] = [];
  let [count, bytes] = [0, 0];
  try {
    for await (const file of zipEntries(await openAsBlob(zip))) {
      if (++count > LIMITS.files)
        throw new InputError(`It is over the limit of ${LIMITS.files.toLocaleString('en')} files.`);
      if ((bytes += file.size) > LIMITS.gigabytes * 2 ** 30)
        throw new InputError(`It unpacks to over the limit of ${LIMITS.gigabytes} GB.`);
      if (!isLitter(file.path)) files.push(file);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${zip}: ${error.message} Name your course site's zip, or a folder with one entry for each student.`,
    );
  }
  return topsOfFiles(files);
}

export async function topsOf(place: string): Promise<Top[]> {
  if (!existsSync(place)) throw new InputError(`There is no folder or zip ${place}.`);
  const tops = statSync(place).isDirectory() ? topsOfFolder(place) : await topsOfZip(place);
  const names = tops.map(({ name }) => name);
  if (names.includes('exercises') && names.some((it) => /^(package|handin)\.json$/.test(it))) {
    throw new InputError(
      `${place} is one project, not a class. Name a folder with one entry for each student.`,
    );
  }
  return tops.sort((a, b) => (a.name < b.name ? -1 : 1));
}
