// A class as one zip, to keep or to open on another computer. docs/marking-in-a-browser.md has the format.
import * as v from 'valibot';
import { InputError } from '../../../base/input-error.ts';
import { parseJson, version } from '../../../base/json.ts';
import { decodeText } from '../../../base/text.ts';
import { parseSettings } from '../../../course/settings.ts';
import { readMarkedWork } from '../../../grading/by-hand/marked-work.ts';
import { otherMarkIds } from '../../../workspace/kinds.ts';
import { packZip, zipEntries, type ZipEntry } from '../../../workspace/zip.ts';
import { bytesIn, checkClassSize, handedFile } from '../intake/handed-files.ts';
import { recordFields, type ClassRecord, type HandedFile } from './class-record.ts';

export const MARKING = 'marking.json';
const LIST = 'class-list';
/** Files go by number, as a path that a student chose may not be safe to unzip. */
const placeOf = (at: number): string => `hand-ins/${at}`;

const schema = v.object({
  version: version(1),
  ...recordFields,
  list: v.optional(v.string()),
  files: v.array(v.object({ path: v.string(), problem: v.optional(v.string()) })),
});

export async function packMarking(
  { id: _id, revision: _revision, list, ...fields }: ClassRecord,
  files: HandedFile[],
): Promise<Uint8Array<ArrayBuffer>> {
  const saved: v.InferInput<typeof schema> = {
    version: 1,
    ...fields,
    list: list?.name,
    files: files.map((it) => ('problem' in it ? it : { path: it.path })),
  };
  const contents = new Map<string, Uint8Array | string>([
    [MARKING, JSON.stringify(saved, null, 2)],
  ]);
  if (list) contents.set(LIST, list.bytes);
  for (const [at, file] of files.entries())
    if ('content' in file) contents.set(placeOf(at), await bytesIn(file));
  return packZip(contents);
}

/** Rejects with an `InputError` unless all of the file is sound. */
export async function unpackMarking(
  zip: Blob,
): Promise<{ record: Omit<ClassRecord, 'id' | 'revision'>; files: HandedFile[] }> {
  const entries = new Map<string, ZipEntry>();
  for await (const entry of zipEntries(zip)) entries.set(entry.path, entry);
  checkClassSize([...entries.values()].map(({ size }) => size));
  function bytesAt(path: string): Promise<Uint8Array<ArrayBuffer>> {
    const entry = entries.get(path);
    if (!entry) throw new InputError(`It is not a whole saved marking: it has no ${path}.`);
    return entry.read();
  }

  const saved = parseJson(schema, decodeText(await bytesAt(MARKING)));
  const { version: _version, list, files: listed, ...fields } = saved;
  parseSettings(fields.workshopJson, otherMarkIds);
  if (fields.markedWork) readMarkedWork(new TextEncoder().encode(fields.markedWork));
  const files: HandedFile[] = [];
  for (const [at, { path, problem }] of listed.entries())
    files.push(problem ? { path, problem } : handedFile(path, await bytesAt(placeOf(at))));
  return {
    record: { ...fields, list: list ? { name: list, bytes: await bytesAt(LIST) } : undefined },
    files,
  };
}
