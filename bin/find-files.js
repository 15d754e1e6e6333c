import { existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { keepValue, keptValue, nameOf, requireCompiled } from './compile-cache.js';

/**
 * Lists a folder with each link shown as what it leads to. A Dirent calls everything in OneDrive a
 * link, and tinyglobby takes a linked folder inside a linked folder for a loop, and skips it.
 * @param {string} folder
 */
function listThroughLinks(folder) {
  return readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const { name } = entry;
    const target =
      entry.isSymbolicLink() && statSync(path.join(folder, name), { throwIfNoEntry: false });
    return target ? Object.assign(target, { name }) : entry;
  });
}

/**
 * The files that match, as sorted paths from the folder, with forward slashes.
 * @param {string} folder
 * @param {string | string[]} patterns
 * @param {(listed: string) => void} [onList] Is told of each folder that the search looks in.
 * @returns {string[]}
 */
export function findFiles(folder, patterns, onList) {
  const { globSync } = /** @type {typeof import('tinyglobby')} */ (
    requireCompiled(createRequire(import.meta.filename).resolve('tinyglobby'))
  );
  /** @param {string} listed */
  const list = (listed) => {
    onList?.(listed);
    return listThroughLinks(listed);
  };
  const fs = { readdirSync: /** @type {never} */ (list) };
  return globSync(patterns, { cwd: folder, expandDirectories: false, fs }).sort();
}

/** @type {(folder: string) => string} */
const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder).join('/') : '');

/**
 * Like `findFiles`, but the last answer is used again while each folder that it looked in holds the
 * same names. Loading tinyglobby would add a seventh to the time of `npm test -- step7`.
 * @param {string} folder
 * @param {string | string[]} patterns
 * @returns {string[]}
 */
export function findFilesCached(folder, patterns) {
  const search = JSON.stringify([nameOf(folder), patterns]);
  /** @type {{ search: string, folders: string[][], files: string[] } | undefined} */
  const last = keptValue(search);
  const isSame = (/** @type {string[]} */ [from, names]) =>
    namesIn(path.join(folder, from)) === names;
  if (last?.search === search && last.folders.every(isSame)) return last.files;

  /** @type {string[][]} */
  const folders = [];
  const files = findFiles(folder, patterns, (listed) =>
    folders.push([path.relative(folder, listed), namesIn(listed)]),
  );
  keepValue(search, { search, folders, files });
  return files;
}
