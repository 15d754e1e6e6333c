import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Step } from '../workshop/catalogue.ts';
import type { TypeProblem } from '../workshop/verdict.ts';
import { inProject } from './project.ts';

const MOST_SHOWN = 5;

/** What TypeScript finds in this text of an exercise. A copy is checked, never the file itself. */
export async function typeErrors(
  step: Step,
  text: string,
  signal?: AbortSignal,
): Promise<TypeProblem[]> {
  // Inside the project, so that `#snake` resolves, and not in node_modules, where it would not.
  mkdirSync(inProject('.cache'), { recursive: true });
  const folder = mkdtempSync(inProject('.cache', 'types-'));
  const config = {
    extends: '../../tsconfig.json',
    compilerOptions: { types: [], lib: ['es2023'] },
    include: ['*.ts', `../../features/${step.track.name}/*/feature.ts`],
  };
  try {
    writeFileSync(path.join(folder, 'tsconfig.json'), JSON.stringify(config));
    writeFileSync(path.join(folder, 'exercise.ts'), text);
    // The browser's own types take longer to load than all the rest.
    writeFileSync(
      path.join(folder, 'console.d.ts'),
      'declare const console: Record<string, (...values: unknown[]) => void>;',
    );
    const output = await new Promise<string>((resolve) => {
      const args = [inProject('node_modules/typescript/bin/tsc'), '--pretty', 'false'];
      const options = { cwd: folder, timeout: 15_000, signal };
      execFile(process.execPath, args, options, (_error, stdout) => resolve(stdout));
    });
    const once = [...new Set(output.replaceAll(/,\d+\): error TS\d+/g, ')').split(/\r?\n/))].join(
      '\n',
    );
    return [...once.matchAll(/^exercise\.ts\((\d+)\): (.*)$/gm)]
      .slice(0, MOST_SHOWN)
      .map(([, line, message]) => ({ line: Number(line), message }));
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
