import { existsSync, readdirSync, readFileSync, statSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { load } from '../../bin/load-typescript.js';
import type { Store } from '../workspace/store.ts';
import { ROOT } from './project.ts';
import { watchFiles } from './watch-files.ts';
import { writeWhole } from './write-whole.ts';

export const isMissing = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');

function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** A project's folder, as a store. */
export function diskAt(root: string): Store {
  const at = (file: string): string => path.join(root, file);
  return {
    read: (file) => unlessMissing(() => readFileSync(at(file))),
    sizeOf: (file) => unlessMissing(() => statSync(at(file)).size),
    list: (folder) => unlessMissing(() => readdirSync(at(folder))) ?? [],
    write: (file, content) => writeWhole(at(file), content),
    remove: (file) => unlessMissing(() => unlinkSync(at(file))),
    watch: (list, onChange) => watchFiles(root, list, onChange),
    load: (file) => (existsSync(at(file)) ? load(at(file)) : undefined),
    howToReset: ({ id }) => `: npm run reset -- ${id}`,
  };
}

export const disk = diskAt(ROOT);
