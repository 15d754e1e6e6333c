// Plain JavaScript, because `init` runs where no package is installed.
import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { writeError } from './write-error.js';

/** @typedef {Map<string, string | Buffer>} Files Contents by path, in the order of writing. */

/**
 * Writes all of the files or, if one cannot be written, none. It never overwrites.
 * @param {string} folder
 * @param {Files} files
 * @returns {Promise<void>}
 */
export async function writeNewFiles(folder, files) {
  /** @type {string[]} */
  const made = [];
  for (const [file, content] of files) {
    const target = path.join(folder, file);
    try {
      const newFolder = mkdirSync(path.dirname(target), { recursive: true });
      if (newFolder) made.push(newFolder);
      const isScript = String(content.slice(0, 2)) === '#!';
      const descriptor = openSync(target, 'wx', isScript ? 0o777 : 0o666);
      made.push(target);
      try {
        writeFileSync(descriptor, content);
      } finally {
        closeSync(descriptor);
      }
    } catch (error) {
      // Not rmSync, which in some releases of Node 24 fails on Windows when a path holds an é.
      for (const name of made) await rm(name, { recursive: true, force: true });
      throw writeError(target, error);
    }
  }
}
