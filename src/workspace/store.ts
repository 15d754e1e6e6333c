import { decodeText } from '../base/text.ts';
import type { Step } from '../course/catalogue.ts';

/** A project's files, by path from its root with forward slashes. Each host has one. */
export interface Store {
  /** `undefined` if there is no such file. One that is there and cannot be read throws. */
  read(file: string): Uint8Array | undefined;
  sizeOf(file: string): number | undefined;
  /** The names in a folder. */
  list(folder: string): string[];
  /** Atomic: whatever happens, the file is either as it was or wholly new. */
  write(file: string, content: Uint8Array | string): void;
  /** Calls back when one of the files may have changed. Returns how to stop. */
  watch(files: string[], onChange: (file: string) => void): () => void;
  /** Finishes a sentence that tells a student here how to get a step's starter back. */
  howToReset(step: Step): string;
}

export function textIn(store: Store, file: string): string | undefined {
  const bytes = store.read(file);
  return bytes && decodeText(bytes);
}

export function isSameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a !== undefined && a.length === b?.length && a.every((byte, at) => byte === b[at]);
}
