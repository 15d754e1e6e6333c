import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { TypeProblem } from '../checker/type-advice.ts';
import type { Work } from '../course/work.ts';
import { DECLARATIONS, TEST_DECLARATIONS } from '../sandbox/compile/declarations.ts';
import { inProject, ROOT } from './project.ts';

const MOST_SHOWN = 5;
/** TypeScript numbers its errors of syntax from 1000, and those of types from here. */
const FIRST_CODE_OF_TYPES = 2000;
const MOST_OUTPUT = 2 ** 26;
/** Code that could change the types of another file that is checked with it. */
const REACHES_OUT = /\b(global|module)\s*['"{/]|<reference/;

interface Copy {
  work: Work;
  text: string;
}

/** Rejects if the compiler could not run, or was stopped. */
function runTypeScript(folder: string, signal?: AbortSignal): Promise<string> {
  const args = [inProject('node_modules/typescript/bin/tsc'), '-p', folder, '--pretty', 'false'];
  const options = { cwd: ROOT, env: {}, timeout: 15_000, maxBuffer: MOST_OUTPUT, signal };
  return new Promise((resolve, reject) => {
    execFile(process.execPath, args, options, (error, stdout) => {
      // It also ends with an error code when it has found problems.
      if (error && (error.killed || stdout === '')) reject(error as Error);
      else resolve(stdout);
    });
  });
}

/** The compiler's plain output says only where a problem begins. It is taken to cover a name and its fields. */
function problemsIn(output: string, name: string, source: string): TypeProblem[] {
  const lines = source.split('\n');
  const pattern = String.raw`${name}\.ts\((\d+),(\d+)\): error TS(\d+): ([^\r\n]*)`;
  const found = [...output.matchAll(new RegExp(pattern, 'g'))];
  const distinct = new Map(found.map((it) => [it[1] + it[4], it]));
  return [...distinct.values()].slice(0, MOST_SHOWN).map(([, line, column, code, message]) => {
    const from = [...lines.slice(0, Number(line) - 1), ''].join('\n').length + Number(column) - 1;
    const text =
      /^(?:[\w$.]|\[[^[\]\n]*\]|\([^()\n]*\))+|^'[^'\n]*'/.exec(
        source.slice(from, from + 60),
      )?.[0] ?? '';
    return {
      line: Number(line),
      from,
      to: from + (text.length || 1),
      code: Number(code),
      message,
      text,
    };
  });
}

/** Checks copies of the files in one run of the compiler, never the files themselves. */
async function checkTogether(copies: Copy[], signal?: AbortSignal): Promise<TypeProblem[][]> {
  const needed = copies.flatMap(({ work: { track, partOf } }) => [
    `../../features/${track.name}/*/feature.ts`,
    // An invention declares what it remembers, and its tests may look at that.
    ...(partOf ? [`../../${partOf.files.exercise}`] : []),
  ]);
  const config = {
    extends: '../../tsconfig.json',
    compilerOptions: { types: [], lib: ['es2023'] },
    include: ['*.ts', ...new Set(needed)],
  };
  // No copy can guess another's name, and so import it.
  const names = copies.map(() => randomUUID());
  const files = [
    ['tsconfig.json', JSON.stringify(config)],
    ['globals.d.ts', DECLARATIONS + TEST_DECLARATIONS],
    ...copies.map(({ text }, at) => [`${names[at]}.ts`, text]),
  ];
  // Inside the project, so that `#GAME` resolves, and not in node_modules, where it would not.
  await mkdir(inProject('.cache'), { recursive: true });
  const folder = await mkdtemp(inProject('.cache', 'types-'));
  try {
    for (const [name, content] of files) await writeFile(path.join(folder, name), content);
    const output = await runTypeScript(folder, signal);
    return copies.map(({ text }, at) => problemsIn(output, names[at], text));
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }
}

/**
 * What TypeScript finds in this text of an exercise. This is only an aid, so where it cannot run,
 * as in a locked folder, it finds nothing.
 */
export async function typeErrors(
  work: Work,
  text: string,
  signal?: AbortSignal,
): Promise<TypeProblem[]> {
  const [problems = []] = await checkTogether([{ work, text }], signal).catch(() => []);
  return problems;
}

/** The same for many students' steps at once. It finds nothing in a file that could affect another. */
export async function typeErrorsInEach(copies: Copy[]): Promise<TypeProblem[][]> {
  const apart = copies.map((it) => (REACHES_OUT.test(it.text) ? { ...it, text: '' } : it));
  const found = await checkTogether(apart);
  // While any file has an error of syntax, the compiler reports no other kind in any file.
  const isSyntax = ({ code }: TypeProblem): boolean => code < FIRST_CODE_OF_TYPES;
  const all = found.flat();
  if (all.length === 0 || !all.every(isSyntax)) return found;
  const rest = await checkTogether(
    apart.map((it, at) => (found[at].length > 0 ? { ...it, text: '' } : it)),
  );
  return found.map((problems, at) => [...problems, ...rest[at]]);
}
