// Reads what a student gives to "Open my work": a hand-in, the folder that it unzips to, or loose files.
import { InputError } from '../base/input-error.ts';
import { decodeText } from '../base/text.ts';
import type { Work } from '../course/work.ts';
import { isFeatureText, LARGEST_EXERCISE } from './files.ts';
import { MANIFEST, parseManifest, type Manifest } from './handin.ts';
import { nameOf } from './history-files.ts';
import { isOffered, workFolders, workOfFile } from './kinds.ts';
import { zipEntries, type ZipEntry } from './zip.ts';

export const LIMITS = { megabytes: 20, files: 10_000, exercises: 1000 };

/** A hand-in that was unzipped, and perhaps zipped again, has folders on top. */
const EXERCISE = /(?:^|\/)(exercises\/[\w-]+\/[\w-]+(?:\.\w+)?\.ts)$/;
/** A browser or a mail program may have added ` (1)` or `.txt` to a name. */
const LOOSE_ENDING = /( ?\(\d+\))?(\.(ts|txt))+$/i;

/** A file that was chosen or dropped. One from a folder has that folder in its `path`. */
export interface GivenFile {
  path: string;
  blob: Blob;
}

export interface Incoming {
  files: { work: Work; bytes: Uint8Array; text: string }[];
  manifest?: Manifest;
  /** True if there is a handin.json, but it cannot be read. */
  isManifestDamaged: boolean;
  /** The files that look like exercises, but are of no work here. */
  unknown: string[];
}

/** True of a file or folder that is no one's work, and may hold thousands of files. */
export const isPassedOver = (name: string): boolean =>
  /^(\.|__MACOSX$|node_modules$)/.test(name) && name !== '.';

/** The name of a file, without its ending or anything that a download has added to it. */
export const looseName = (name: string): string => name.replace(LOOSE_ENDING, '');

async function* entriesOf(given: GivenFile[]): AsyncGenerator<ZipEntry> {
  for (const { path, blob } of given) {
    if (path.includes('/') || LOOSE_ENDING.test(path) || path === MANIFEST) {
      const read = async (): Promise<Uint8Array<ArrayBuffer>> =>
        new Uint8Array(await blob.arrayBuffer());
      yield { path, size: blob.size, isLink: false, read };
    } else if (blob.size > LIMITS.megabytes * 2 ** 20) {
      throw new InputError(`It is over the limit of ${LIMITS.megabytes} MB for a hand-in.`);
    } else yield* zipEntries(blob);
  }
}

/** The path of the work that a file's name alone shows it to be. The course's own work comes first. */
function placeOf(name: string): string | undefined {
  const file = `${looseName(name).toLowerCase()}.ts`;
  const fitting = workFolders.flatMap((folder) => workOfFile(`${folder}/${file}`) ?? []);
  return (fitting.find(isOffered) ?? fitting[0])?.files.exercise;
}

/** By the path that each would have here. Loose files count only where there is no folder `exercises`. */
function exercisesAmong(entries: ZipEntry[]): { byFile: Map<string, ZipEntry>; isLoose: boolean } {
  const isLoose = !entries.some(({ path }) => EXERCISE.test(path));
  const byFile = new Map<string, ZipEntry>();
  for (const entry of entries) {
    const name = nameOf(entry.path);
    const file = isLoose
      ? /\.ts(\.txt)?$/i.test(name) && (placeOf(name) ?? name)
      : EXERCISE.exec(entry.path)?.[1];
    if (!file) continue;
    if (byFile.has(file)) throw new InputError(`It holds ${file} twice.`);
    if (entry.size > LARGEST_EXERCISE)
      throw new InputError(`Its ${file} is over the limit of 200 KB.`);
    if (byFile.set(file, entry).size > LIMITS.exercises) throw tooMany();
  }
  return { byFile, isLoose };
}

export const tooMany = (): InputError => new InputError('It holds too many files to be a hand-in.');

async function manifestAmong(entries: ZipEntry[]): Promise<Omit<Incoming, 'files' | 'unknown'>> {
  const entry = entries.find(({ path }) => nameOf(path) === MANIFEST);
  try {
    if (entry && entry.size > LARGEST_EXERCISE) return { isManifestDamaged: true };
    return { manifest: entry && parseManifest(await entry.read()), isManifestDamaged: false };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { isManifestDamaged: true };
  }
}

/** It writes nothing, so what is refused changes nothing. */
export async function readWork(given: GivenFile[]): Promise<Incoming> {
  const entries: ZipEntry[] = [];
  let count = 0;
  for await (const entry of entriesOf(given)) {
    if (!entry.isLink && !entry.path.split('/').some(isPassedOver)) entries.push(entry);
    if (++count > LIMITS.files) throw tooMany();
  }
  const { byFile, isLoose } = exercisesAmong(entries);
  const incoming: Incoming = { files: [], unknown: [], ...(await manifestAmong(entries)) };
  for (const [file, entry] of byFile) {
    const work = workOfFile(file);
    const bytes = work ? await entry.read() : new Uint8Array();
    const text = decodeText(bytes);
    // Almost any name would do for a feature, so a loose file must also read like one.
    const isStray = isLoose && work?.holds === 'feature' && !isFeatureText(text);
    if (work && !isStray) incoming.files.push({ work, bytes, text });
    else incoming.unknown.push(isLoose ? nameOf(entry.path) : file);
  }
  if (byFile.size === 0) throw new InputError('It is not a hand-in: it holds no exercises.');
  if (isLoose && incoming.files.length === 0)
    throw new InputError(
      `No step has a file called ${incoming.unknown[0]}. Rename it as its step's file.`,
    );
  return incoming;
}
