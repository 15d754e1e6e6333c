// Verdicts are kept between runs, so that grading again checks only what has changed.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Runner } from '../checker/runner.ts';
import type { Verdict } from '../checker/verdict.ts';
import { inProject, ROOT } from '../node/project.ts';

const CACHE = '.cache/verdicts-v1';
/** With Node's version and the file's own text, all that decides a verdict. */
const DECIDING = [
  'bin',
  'src',
  'features',
  'solutions',
  'tests',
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

export function remembering(runner: Runner): Runner {
  const check: Runner['check'] = async (step, source) => {
    const key = createHash('sha256')
      .update(JSON.stringify([step.id, source]))
      .digest('hex');
    const file = path.join((folder ??= openFolder()), `${key}.json`);
    try {
      return JSON.parse(fs.readFileSync(file, 'utf8')) as Verdict;
    } catch {
      // It is not there, or its writing was cut short.
    }
    const verdict = withoutBulk(await runner.check(step, source));
    // What only the clock or the memory stopped may go otherwise next time.
    const isSettled = !verdict.fault || verdict.fault.kind === 'load';
    if (isSettled) await fs.promises.writeFile(file, JSON.stringify(verdict)).catch(() => {});
    return verdict;
  };
  return { ...runner, check };
}

/** Grading neither plays a file nor paints a board. */
function withoutBulk({ step, status, fault, tests }: Verdict): Verdict {
  const lean = tests.map(({ name, failure }) => {
    const pictures = failure?.pictures?.map(({ title, text }) => ({ title, text }));
    return {
      name,
      log: [],
      failure: failure && { message: failure.message, fault: failure.fault, pictures },
    };
  });
  return { step, status, fault, tests: lean };
}
