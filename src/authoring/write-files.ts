import { mkdirSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';

/** Contents by path, in the order in which they are written. */
export type Files = Map<string, string | Buffer>;

/** Writes all of the files or, if one cannot be written, none. It never overwrites. */
export async function writeNewFiles(folder: string, files: Files): Promise<void> {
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
    // Not rmSync, which in some releases of Node 24 fails on Windows when a path holds an é.
    for (const name of made) await rm(name, { recursive: true, force: true });
    throw error;
  }
}
