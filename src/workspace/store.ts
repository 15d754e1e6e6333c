import { InputError } from '../base/input-error.ts';
import { decodeText } from '../base/text.ts';
import type { Work } from '../course/work.ts';

/** A project's files, by path from its root with forward slashes. Each host has one. */
export interface Store {
  /** `undefined` if there is no such file. One that is there and cannot be read throws. */
  read(file: string): Uint8Array | undefined;
  sizeOf(file: string): number | undefined;
  /** The names in a folder. */
  list(folder: string): string[];
  /** Atomic: whatever happens, the file is either as it was or wholly new. */
  write(file: string, content: Uint8Array | string): void;
  /** A file that is not there is no error. */
  remove(file: string): void;
  /** Calls back when one of the files may have changed, come or gone. Returns how to stop. */
  watch(list: () => string[], onChange: (file: string) => void): () => void;
  /** Finishes a sentence that tells a student here how to get a file's starter back. */
  howToReset(work: Work): string;
  /** Runs one of the project's modules, if it is there, and gives its exports. A page cannot. */
  load?(file: string): Record<string, unknown> | undefined;
}

export const bytesOf = (content: Uint8Array | string): Uint8Array =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

export function textIn(store: Store, file: string): string | undefined {
  const bytes = store.read(file);
  return bytes && decodeText(bytes);
}

/** One of the workshop's own files, which must be there. */
export function projectText(store: Store, file: string): string {
  const text = textIn(store, file);
  if (text === undefined) throw new InputError(`${file} is missing.`);
  return text;
}

export function isSameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a !== undefined && a.length === b?.length && a.every((byte, at) => byte === b[at]);
}
