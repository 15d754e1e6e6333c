// "Open my work": a hand-in, from a browser or from Node, becomes the student's files again.
import { InputError } from '../base/input-error.ts';
import { decodeText } from '../base/text.ts';
import { isStep, type Work } from '../course/work.ts';
import { replaceExercise } from './backups.ts';
import { isUntouched, LARGEST_EXERCISE } from './files.ts';
import { MANIFEST, parseManifest } from './handin.ts';
import { workOfFile } from './kinds.ts';
import { textIn, type Store } from './store.ts';
import { zipEntries } from './zip.ts';

const LIMITS = { megabytes: 20, files: 10_000, taken: 500 };
/** A hand-in that was unzipped and zipped again has a folder on top. */
const OWN_FILE = /^(?:(?!__MACOSX)[^/]+\/)?(handin\.json|exercises\/\w+\/[\w-]+(?:\.\w+)?\.ts)$/;

export interface Opened {
  name?: string;
  /** The steps whose files changed. */
  taken: Work[];
  /** Those of them that held other work, which is now a backup. */
  backedUp: Work[];
  /** Files in the zip that no step here has. */
  unknown: string[];
}

export function checkHandinSize(bytes: number): void {
  if (bytes <= LIMITS.megabytes * 2 ** 20) return;
  throw new InputError(`It is over the limit of ${LIMITS.megabytes} MB for a hand-in.`);
}

async function filesIn(zip: Blob): Promise<Map<string, Uint8Array>> {
  checkHandinSize(zip.size);
  const files = new Map<string, Uint8Array>();
  let count = 0;
  for await (const entry of zipEntries(zip)) {
    if (++count > LIMITS.files) throw new InputError('It holds too many files to be a hand-in.');
    const file = OWN_FILE.exec(entry.path)?.[1];
    if (!file || entry.isLink) continue;
    if (files.has(file)) throw new InputError(`It holds ${file} twice.`);
    if (entry.size > LARGEST_EXERCISE)
      throw new InputError(`Its ${file} is over the limit of 200 KB.`);
    const isWanted = file === MANIFEST || workOfFile(file);
    if (files.size === LIMITS.taken)
      throw new InputError('It holds too many files to be a hand-in.');
    files.set(file, isWanted ? await entry.read() : new Uint8Array());
  }
  return files;
}

/** The whole zip is read before anything is written, so one that is refused changes nothing. */
export async function openHandin(store: Store, zip: Blob): Promise<Opened> {
  const files = await filesIn(zip);
  const manifest = files.get(MANIFEST);
  const opened: Opened = {
    name: manifest && parseManifest(manifest).name,
    taken: [],
    backedUp: [],
    unknown: [],
  };
  files.delete(MANIFEST);
  if (files.size === 0) throw new InputError('It is not a hand-in: it holds no exercises.');
  for (const [file, bytes] of files) {
    const work = workOfFile(file);
    if (!work) opened.unknown.push(file);
    const text = decodeText(bytes);
    if (!work || text === textIn(store, file)) continue;
    // A step that was never started there does not undo work that was done here.
    if ((isStep(work) || store.sizeOf(file)) && isUntouched(store, work, text)) continue;
    opened.taken.push(work);
    if (replaceExercise(store, work, bytes)) opened.backedUp.push(work);
  }
  return opened;
}
