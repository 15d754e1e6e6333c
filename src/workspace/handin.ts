// A hand-in is a zip of `exercises/`, byte for byte, with a `handin.json` that says whose it is.
import * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import { parseJson, version } from '../base/json.ts';
import { decodeText, plural } from '../base/text.ts';
import { steps } from '../course/catalogue.ts';
import { isStep, type Work } from '../course/work.ts';
import { editionFields, editionIn } from './edition.ts';
import { fileNameFor } from './file-name.ts';
import { isUntouched, readExercise } from './files.ts';
import { digestOf } from './history-files.ts';
import { extrasIn, isOffered, kindOf, workFolders, workOfFile } from './kinds.ts';
import type { Store } from './store.ts';
import { packZip } from './zip.ts';

export const MANIFEST = 'handin.json';
export const LONGEST_NAME = 100;

const schema = v.object({
  version: version(1),
  name: v.pipe(v.string('a name'), v.maxLength(LONGEST_NAME, 'a shorter name')),
  madeAt: v.pipe(v.string('a time'), v.isoTimestamp('a time such as 2030-01-31T09:00:00Z')),
  handout: v.fallback(v.optional(v.object(editionFields)), undefined),
  /** The digest of each file that is only its starter. A later edition could not tell that by itself. */
  untouched: v.fallback(v.optional(v.array(v.string())), undefined),
});

export type Manifest = v.InferOutput<typeof schema>;

export function parseManifest(bytes: Uint8Array): Manifest {
  return parseJson(schema, decodeText(bytes));
}

export interface Handin {
  fileName: string;
  zip: Uint8Array<ArrayBuffer>;
  /** The work in it that has been begun. */
  started: Work[];
  /** Each file that could not go in, and why. */
  leftOut: string[];
}

/** A name as it was typed, tidied. `undefined` if it is no name. */
export function readName(typed: string): string | undefined {
  const name = typed
    .normalize('NFC')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .replace(/\.zip$/i, '');
  if (name.length > LONGEST_NAME) {
    throw new InputError(`That name is over the limit of ${LONGEST_NAME} letters.`);
  }
  return /[\p{L}\p{N}]/u.test(fileNameFor(name)) && !name.startsWith('-') ? name : undefined;
}

export async function packHandin(store: Store, name: string): Promise<Handin> {
  const files = new Map<string, Uint8Array>();
  const started: Work[] = [];
  const untouched: string[] = [];
  const leftOut = strayFiles(store).map((file) => `${file}: No step has a file with this name.`);
  const extras = extrasIn(store).filter((it) => store.sizeOf(it.files.exercise) !== undefined);
  for (const work of [...steps, ...extras]) {
    const file = work.files.exercise;
    const source = readExercise(store, work);
    if ('problem' in source) {
      leftOut.push(`${file}: ${source.problem}`);
      continue;
    }
    files.set(file, store.read(file) as Uint8Array);
    if (isStarted(store, work, source.text)) started.push(work);
    if (isUntouched(store, work, source.text)) untouched.push(digestOf(source.text));
  }
  if (files.size === 0) throw new InputError('There is nothing in exercises/ to hand in.');
  const manifest: Manifest = {
    version: 1,
    name,
    madeAt: new Date().toISOString(),
    handout: editionIn(store),
    untouched,
  };
  const zip = await packZip([[MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`], ...files]);
  return { fileName: `${fileNameFor(name)}.zip`, zip, started, leftOut };
}

/** Such as `2 steps: step1, step7, and 12 warm-ups`. Work that earns no marks is only counted. */
export function workInWords(list: Work[], mostNamed = Infinity): string {
  const distinct = [...new Map(list.map((it) => [it.id, it])).values()];
  const marked = distinct.filter((it) => isStep(it) || kindOf(it).marking);
  const practice = distinct.filter((it) => !marked.includes(it)).map(({ kind }) => kind);
  const ids = marked.length > mostNamed ? '' : `: ${marked.map(({ id }) => id).join(', ')}`;
  return [
    ...(marked.length > 0 ? [plural(marked.length, 'step') + ids] : []),
    ...[...new Set(practice)].map((kind) =>
      plural(practice.filter((it) => it === kind).length, kind),
    ),
  ].join(', and ');
}

function isStarted(store: Store, work: Work, text: string): boolean {
  if (work.partOf || work.feature.given) return false;
  // What is not offered to everyone is there only because this student asked for it.
  return !isOffered(work) || !isUntouched(store, work, text);
}

/** A copy such as `07-wraparound (1).ts` may be where the work really is. */
function strayFiles(store: Store): string[] {
  return ['exercises', ...workFolders]
    .flatMap((folder) => store.list(folder).map((name) => `${folder}/${name}`))
    .filter((file) => /\/[^./][^/]*\.(ts|js|txt)$/i.test(file))
    .filter((file) => !workOfFile(file));
}
