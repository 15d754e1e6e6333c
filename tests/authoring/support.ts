import { exec, execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

type Outcome = { code: number; out: string };

/** The environment of a person's terminal, without what `npm run` and Vitest have added to ours. */
function optionsFor(cwd: string) {
  const own = /^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD|WORKSHOP|VITEST|NODE_ENV)/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name)));
  return { cwd, maxBuffer: 2 ** 26, env: { ...env, NO_COLOR: '1' } };
}

const report = (resolve: (outcome: Outcome) => void) => (error, stdout, stderr) =>
  resolve({ code: Number(error ? (error.code ?? -1) : 0), out: `${stdout}${stderr}` });

/** Runs a command of the project that is in `root`. */
export function runIn(root: string, words: string[], cwd = root): Promise<Outcome> {
  const args = [path.join(root, 'bin/snake-workshop.js'), ...words];
  return new Promise((done) => execFile(process.execPath, args, optionsFor(cwd), report(done)));
}

/** Types a line into a shell. */
export function typeIn(cwd: string, line: string): Promise<Outcome> {
  return new Promise((done) => exec(line, optionsFor(cwd), report(done)));
}

/** Every file under a folder, with its text. Links and packages are not followed. */
export function contentsOf(folder: string, from = ''): Record<string, string> {
  const entries = fs.readdirSync(path.join(folder, from), { withFileTypes: true });
  return Object.fromEntries(
    entries.flatMap((entry) => {
      const name = `${from}${entry.name}`;
      if (entry.name === 'node_modules') return [];
      if (entry.isDirectory()) return Object.entries(contentsOf(folder, `${name}/`));
      return [[name, fs.readFileSync(path.join(folder, name), 'utf8')]];
    }),
  );
}

/** What gathers in an instructor's copy, and must never be passed on. */
export function addPrivateFiles(workshop) {
  for (const file of [
    'grades/grades.csv',
    'marks week 2/grades.csv',
    'class/student-1/03-no-reverse.ts',
    'exercises/student-2.zip',
    './student-3.zip',
    './.env',
    '.backups/v1/snake/03-no-reverse/001.ts',
    '.cache/note.txt',
    'dist/index.html',
  ]) {
    workshop.write(file, PRIVATE);
  }
}

export const PRIVATE = ['for', 'the', 'instructor', 'alone'].join('-');

export function filesHolding(text: string, contents: Record<string, string>): string[] {
  return Object.keys(contents).filter((file) => contents[file].includes(text));
}

/** The marks of the only student in a grades.csv, by column. */
export function onlyMarks(file: string): Record<string, string> {
  const lines = fs.readFileSync(file, 'utf8').trim().split(/\r?\n/);
  const [columns, marks] = lines.map((line) => line.replaceAll('"', '').split(','));
  return Object.fromEntries(columns.map((column, index) => [column, marks[index]]));
}
