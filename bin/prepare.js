// npm runs this before it packs the project, for a tarball and for a git URL alike.
// It leaves package-lock.json out of every pack, so `init` is given a copy under another name.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PACKED_LOCK } from './project-files.js';

const root = path.dirname(import.meta.dirname);
const lock = path.join(root, 'package-lock.json');
const copy = path.join(root, PACKED_LOCK);

if (existsSync(lock)) {
  mkdirSync(path.dirname(copy), { recursive: true });
  copyFileSync(lock, copy);
  // Git must not see the folder. npm must, and it obeys a .npmignore in place of a .gitignore.
  writeFileSync(path.join(copy, '../.gitignore'), '*\n');
  writeFileSync(path.join(copy, '../.npmignore'), '');
}
