import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { Store } from '../workspace/store.ts';
import { inProject } from './project.ts';
import { watchFiles } from './watch-files.ts';
import { writeWhole } from './write-whole.ts';

function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? ''))
      return undefined;
    throw error;
  }
}

/** The project's folder, as a store. */
export const disk: Store = {
  read: (file) => unlessMissing(() => readFileSync(inProject(file))),
  sizeOf: (file) => unlessMissing(() => statSync(inProject(file)).size),
  list: (folder) => unlessMissing(() => readdirSync(inProject(folder))) ?? [],
  write: (file, content) => writeWhole(inProject(file), content),
  watch: watchFiles,
  howToReset: (step) => `: npm run reset -- ${step.id}`,
};
