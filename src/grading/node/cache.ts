// The grader's cache, as files in the project's folder.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { inProject, ROOT } from '../../node/project.ts';

const CACHE = '.cache/grading-v1';
/** With Node's version and the file's own text, all that decides a verdict. */
const DECIDING = [
  'bin',
  'src',
  'features',
  'solutions',
  'tests',
  'docs',
  'package.json',
  'package-lock.json',
  'node_modules/.package-lock.json',
];

function filesIn(name: string): string[] {
  const found = fs.statSync(inProject(name), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [name] : [];
  return fs
    .readdirSync(inProject(name))
    .sort()
    .flatMap((inner) => filesIn(`${name}/${inner}`));
}

/** The folder for this version of the project. Those of other versions are removed. */
function openFolder(): string {
  const hash = createHash('sha256').update(`${process.version} ${ROOT}`);
  for (const file of DECIDING.flatMap(filesIn))
    hash.update(`\0${file}\0`).update(fs.readFileSync(inProject(file)));
  const name = hash.digest('hex').slice(0, 32);
  try {
    fs.mkdirSync(inProject(CACHE, name), { recursive: true });
    for (const other of fs.readdirSync(inProject(CACHE))) {
      if (other !== name) fs.rmSync(inProject(CACHE, other), { recursive: true, force: true });
    }
  } catch {
    // In a folder that cannot be written to, every file is checked.
  }
  return inProject(CACHE, name);
}

let folder: string | undefined;

/** What `make` gives for one file, from an earlier run if there is one. */
export async function remembered<T>(
  about: unknown[],
  make: () => Promise<T>,
  isSettled: (made: T) => boolean = () => true,
): Promise<T> {
  const hash = createHash('sha256');
  for (const part of about) hash.update(part instanceof Uint8Array ? part : JSON.stringify([part]));
  const key = hash.digest('hex');
  const file = path.join((folder ??= openFolder()), `${key}.json`);
  try {
    if (fs.existsSync(file)) return JSON.parse(fs.readFileSync(file, 'utf8')) as T;
  } catch {
    // Its writing was cut short.
  }
  const made = await make();
  try {
    if (isSettled(made)) fs.writeFileSync(file, JSON.stringify(made));
  } catch {
    // It is worked out again next time.
  }
  return made;
}
