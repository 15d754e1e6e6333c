// What is worked out about a file is kept between runs, so that grading again does only what is new.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Step } from '../../course/work.ts';
import { inProject, ROOT } from '../../node/project.ts';
import type { Student } from '../intake/roster.ts';
import { readSubmission, type Submission } from '../intake/submission.ts';
import type { Entry } from './walk.ts';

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
  const key = createHash('sha256').update(JSON.stringify(about)).digest('hex');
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

/** Unzipping is most of a second run, so what was found in a small zip is kept too. */
export async function rememberedSubmission(
  { entries, isInOrder }: Student,
  steps: Step[],
): Promise<Submission> {
  const read = (): Promise<Submission> => readSubmission(entries, steps, isInOrder);
  const mark = entries.length === 1 && (await markOfSmallFile(entries[0]));
  if (!mark) return read();
  const { work, ...rest } = await remembered(
    ['submission', mark, steps.map(({ id }) => id)],
    async () => {
      const submission = await read();
      return { ...submission, work: [...submission.work] };
    },
  );
  return { ...rest, work: new Map(work) };
}

/** Its name and a digest of it. */
async function markOfSmallFile(entry: Entry): Promise<string | undefined> {
  const digest = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');
  try {
    if (typeof entry === 'string') {
      const found = fs.lstatSync(entry);
      return found.isFile() && found.size < 2 ** 20
        ? `${entry} ${digest(fs.readFileSync(entry))}`
        : undefined;
    }
    const [file, other] = entry.files;
    return !other && !file.isLink && file.size < 2 ** 20
      ? `${entry.name}/${file.path} ${digest(await file.read())}`
      : undefined;
  } catch {
    // Reading it as a submission says what is wrong.
    return undefined;
  }
}
