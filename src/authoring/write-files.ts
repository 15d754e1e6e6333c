import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { remove } from '../node/remove.ts';

/** Contents by path, in the order in which they are written. */
export type Files = Map<string, string | Buffer>;

/** Writes all of the files or, if one cannot be written, none. It never overwrites. */
export function writeNewFiles(folder: string, files: Files): void {
  const made: string[] = [];
  try {
    for (const [file, content] of files) {
      const target = path.join(folder, file);
      const newFolder = mkdirSync(path.dirname(target), { recursive: true });
      if (newFolder) made.push(newFolder);
      writeFileSync(target, content, { flag: 'wx' });
      made.push(target);
    }
  } catch (error) {
    for (const name of made) remove(name);
    throw error;
  }
}
