// `snake-workshop init DIR`. The installed package has no dependencies, so this uses only Node.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { projectFiles, PACKED_LOCK, whyNotIn } from './project-files.js';
import { writeNewFiles } from './write-new-files.js';

/** Files that reach an installed package under another name. npm renames .gitignore itself. */
const RENAMED = { '.gitignore': '.npmignore', 'package-lock.json': PACKED_LOCK };

/**
 * @param {string} root
 * @param {string} folder
 * @returns {Promise<void>}
 */
function copyProject(root, folder) {
  const sources = new Map(projectFiles(root).map((file) => [file, file]));
  for (const [file, packed] of Object.entries(RENAMED)) {
    if (!sources.has(file) && existsSync(path.join(root, packed))) sources.set(file, packed);
  }
  // Written anew, not copied, so that a read-only package still gives files that a student can save.
  return writeNewFiles(
    folder,
    new Map([...sources].map(([file, source]) => [file, readFileSync(path.join(root, source))])),
  );
}

/**
 * @param {string} folder
 * @returns {string}
 */
function whatNext(folder) {
  const typed = path.relative('.', folder);
  const shown = typed.startsWith('..') ? folder : typed;
  const cd = /^[\w./\\:-]+$/.test(shown) ? `  cd ${shown}\n` : `  cd "${shown}"\n`;
  const lines = [
    `Your workshop is in ${folder}\n`,
    `Now type:\n\n${typed === '' ? '' : cd}  npm start\n`,
    'The first start installs packages, so it needs the internet. Later ones do not.',
  ];
  if (process.platform === 'win32') {
    lines.push('If PowerShell says that running scripts is disabled, type npm.cmd for npm.');
  }
  if (!existsSync(path.join(folder, 'package-lock.json'))) {
    lines.push('This package came with no lock file, so npm will choose the newest versions.');
  }
  return lines.join('\n');
}

/**
 * Copies the workshop out of `root`. Under node_modules, Vite would not see a student's edits.
 * @param {string} root
 * @param {string[]} words
 * @returns {Promise<number>} The exit code.
 */
export async function init(root, words) {
  if (words.length !== 1 || words[0].trim() === '' || words[0].startsWith('-')) {
    console.error(
      'Name one folder, like this: snake-workshop init my-game\n' +
        'Put a name that has spaces in "quotes".',
    );
    return 2;
  }
  const folder = path.resolve(words[0]);
  try {
    const refusal = whyNotIn(folder, root);
    if (refusal) {
      console.error(refusal);
      return 2;
    }
    await copyProject(root, folder);
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    console.error(`The workshop could not be copied to ${folder}\n${error.message}`);
    return 2;
  }
  console.log(whatNext(folder));
  return 0;
}
