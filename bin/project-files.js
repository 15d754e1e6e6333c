// Plain JavaScript, because `init` runs where no package is installed.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

/** The same litter as the `!` entries of `files` in package.json. */
const LITTER = /^(node_modules|\.git|\.DS_Store|Thumbs\.db)$|\.(zip|tgz|log|swp)$/;

/** What macOS and Windows put in a folder that looks empty. */
const FOLDER_LITTER = /^(\.DS_Store|\.localized|Thumbs\.db|desktop\.ini)$/i;

/** Where a packed workshop carries its lock file, as npm packs none under the usual name. */
export const PACKED_LOCK = '.packed/lock';

/**
 * The names at the top of the project that belong to it: those under `files` in package.json.
 * Anything else there, such as a folder of hand-ins, is its owner's and is never passed on.
 * @param {string} root
 * @returns {string[]}
 */
export function projectNames(root) {
  /** @type {{ files: string[] }} */
  const { files } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
  const listed = files.filter((name) => !name.startsWith('!') && name !== PACKED_LOCK);
  return [...listed, 'package.json', 'package-lock.json'];
}

/**
 * @param {string} root
 * @returns {string[]} Sorted paths from the root, with forward slashes.
 */
export function projectFiles(root) {
  /** @type {(name: string) => string[]} */
  const filesIn = (name) => {
    const full = path.join(root, name);
    if (LITTER.test(path.basename(name)) || !existsSync(full)) return [];
    if (!statSync(full).isDirectory()) return [name];
    return readdirSync(full).flatMap((inner) => filesIn(`${name}/${inner}`));
  };
  return projectNames(root).flatMap(filesIn).sort();
}

/**
 * Says so if a folder is among the project's own files, which a handout would carry.
 * @param {string} folder
 * @param {string} root
 * @returns {string | undefined}
 */
export function whyNotOutside(folder, root) {
  const [top] = path.relative(root, folder).split(path.sep);
  if (!projectNames(root).includes(top)) return undefined;
  return `${folder} is among the workshop's own files. Choose a folder outside it.`;
}

/**
 * Why a copy of the project cannot go in this folder, or `undefined` if it can.
 * @param {string} folder
 * @param {string} root
 * @returns {string | undefined}
 */
export function whyNotIn(folder, root) {
  const refusal = whyNotOutside(folder, root);
  if (refusal) return refusal;
  if (!existsSync(folder)) return undefined;
  if (!statSync(folder).isDirectory()) return `${folder} is a file. Name a new or empty folder.`;
  const first = readdirSync(folder).find((name) => !FOLDER_LITTER.test(name));
  if (first === undefined) return undefined;
  return `${folder} is not empty: it holds ${first}. Nothing was changed. Name a new or empty folder.`;
}
