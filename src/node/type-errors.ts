import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { TypeProblem } from '../checker/type-advice.ts';
import type { Work } from '../course/work.ts';
import { DECLARATIONS, TEST_DECLARATIONS } from '../sandbox/compile/declarations.ts';
import { inProject, ROOT } from './project.ts';

const MOST_SHOWN = 5;

function runTypeScript(folder: string, signal?: AbortSignal): Promise<string> {
  const args = [inProject('node_modules/typescript/bin/tsc'), '-p', folder, '--pretty', 'false'];
  const options = { cwd: ROOT, env: {}, timeout: 15_000, signal };
  return new Promise((resolve) => {
    execFile(process.execPath, args, options, (_error, stdout) => resolve(stdout));
  });
}

/** The compiler's plain output says only where a problem begins. It is taken to cover a name and its fields. */
function problemsIn(output: string, source: string): TypeProblem[] {
  const lines = source.split('\n');
  const found = [
    ...output.matchAll(/[\\/]exercise\.ts\((\d+),(\d+)\): error TS(\d+): ([^\r\n]*)/g),
  ];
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

/**
 * What TypeScript finds in this text of an exercise. A copy is checked, never the file itself.
 * This is only an aid, so where it cannot run, as in a locked folder, it finds nothing.
 */
export async function typeErrors(
  { track, partOf }: Work,
  text: string,
  signal?: AbortSignal,
): Promise<TypeProblem[]> {
  // An invention declares what it remembers, and its tests may look at that.
  const tested = partOf ? [`../../${partOf.files.exercise}`] : [];
  const config = {
    extends: '../../tsconfig.json',
    compilerOptions: { types: [], lib: ['es2023'] },
    include: ['*.ts', `../../features/${track.name}/*/feature.ts`, ...tested],
  };
  const files = {
    'tsconfig.json': JSON.stringify(config),
    'exercise.ts': text,
    'globals.d.ts': DECLARATIONS + TEST_DECLARATIONS,
  };
  let folder: string | undefined;
  try {
    // Inside the project, so that `#GAME` resolves, and not in node_modules, where it would not.
    await mkdir(inProject('.cache'), { recursive: true });
    folder = await mkdtemp(inProject('.cache', 'types-'));
    for (const [name, content] of Object.entries(files))
      await writeFile(path.join(folder, name), content);
    return problemsIn(await runTypeScript(folder, signal), text);
  } catch {
    return [];
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }
}
