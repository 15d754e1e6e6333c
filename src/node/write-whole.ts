import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { writeError } from '../../bin/write-error.js';
import { inProject } from './project.ts';

/** On Windows, a virus scanner or OneDrive may hold a file for a moment, and its rename is refused. */
const RETRY = { timeout: 1000 };

type Stubborn = typeof import('stubborn-fs');
let loaded: Stubborn | undefined;

/** Loaded late, as most commands write nothing. */
const loadStubborn = (): Stubborn['default'] =>
  (loaded ??= createRequire(inProject('package.json'))('stubborn-fs') as Stubborn).default;

/** A name beside the file. It is cut short, as the file's own may be as long as a name can be. */
function draftOf(file: string): string {
  const name = path.basename(file).slice(0, 60);
  return path.join(path.dirname(file), `${name}.tmp-${Math.random().toString(36).slice(2)}`);
}

/**
 * Writes a user's file, and its folder, so that the file is either as it was or wholly new. A link
 * is replaced, and what it leads to is left alone. A failure is thrown as a `writeError`.
 */
export function writeWhole(file: string, content: Uint8Array | string): void {
  const stubborn = loadStubborn();
  const draft = draftOf(file);
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    const old = lstatSync(file, { throwIfNoEntry: false });
    // A nearly full disk takes part of a write, with no error. Node's writeFileSync goes on until it
    // gets the error. The packages `atomically` and `write-file-atomic` write once, and miss it.
    writeFileSync(draft, content, { flag: 'wx', flush: true });
    if (old?.isFile()) {
      stubborn.attempt.chownSync(draft, old.uid, old.gid);
      stubborn.attempt.chmodSync(draft, old.mode);
    }
    stubborn.retry.renameSync(RETRY)(draft, file);
  } catch (error) {
    stubborn.attempt.unlinkSync(draft);
    throw writeError(file, error);
  }
}

/**
 * The same for a server, which has others to answer meanwhile. The draft is made in the folder `drafts`,
 * so that a kill leaves none among the work. Only this account can read the file.
 */
export async function writeWholeAsync(
  file: string,
  content: Uint8Array | string,
  drafts: string,
): Promise<void> {
  const stubborn = loadStubborn();
  const draft = draftOf(path.join(drafts, path.basename(file)));
  try {
    for (const folder of [drafts, path.dirname(file)]) await mkdir(folder, { recursive: true });
    await writeFile(draft, content, { flag: 'wx', flush: true, mode: 0o600 });
    await stubborn.retry.rename(RETRY)(draft, file);
  } catch (error) {
    await stubborn.attempt.unlink(draft);
    throw writeError(file, error);
  }
}
