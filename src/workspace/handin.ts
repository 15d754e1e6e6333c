// A hand-in is a zip of `exercises/`, byte for byte, with a `handin.json` that says whose it is.
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import * as v from 'valibot';
import { parseJson, version } from '../base/json.ts';
import { decodeText } from '../base/text.ts';
import { inProject } from '../node/project.ts';

export const MANIFEST = 'handin.json';
export const LONGEST_NAME = 100;

const schema = v.object({
  version: version(1),
  name: v.pipe(v.string('a name'), v.maxLength(LONGEST_NAME, 'a shorter name')),
  madeAt: v.pipe(v.string('a time'), v.isoTimestamp('a time such as 2030-01-31T09:00:00Z')),
});

export type Manifest = v.InferOutput<typeof schema>;

export function parseManifest(bytes: Uint8Array): Manifest {
  return parseJson(schema, decodeText(bytes));
}

/** `files` are paths from the project's root. */
export function packHandin(name: string, files: string[]): Uint8Array {
  const manifest: Manifest = { version: 1, name, madeAt: new Date().toISOString() };
  return zipSync({
    [MANIFEST]: Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`),
    ...Object.fromEntries(files.map((file) => [file, readFileSync(inProject(file))])),
  });
}
