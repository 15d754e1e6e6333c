// npm runs this after it installs the project's packages, and before it packs the project.
import { existsSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { PACKED_LOCK } from './project-files.js';
import { trimPackages } from './trim-packages.js';
import { writeNewFiles } from './write-new-files.js';

const root = path.dirname(import.meta.dirname);
const lock = path.join(root, 'package-lock.json');
const folder = path.join(root, path.dirname(PACKED_LOCK));

await trimPackages(root);

// npm leaves package-lock.json out of every pack, so `init` is given a copy under another name.
if (existsSync(lock)) {
  const files = {
    [path.basename(PACKED_LOCK)]: readFileSync(lock),
    // Git must not see the folder. npm must, and it obeys a .npmignore in place of a .gitignore.
    '.gitignore': '*\n',
    '.npmignore': '',
  };
  await rm(folder, { recursive: true, force: true });
  await writeNewFiles(folder, new Map(Object.entries(files))).catch((error) => {
    console.error(error.message);
    process.exitCode = 2;
  });
}
