import type { Step } from '../course/work.ts';
import { readText } from '../node/project.ts';

const HEADER = '// @ts-nocheck\n/* oxlint-disable */\n// Minified. Your file is in exercises/.\n';

/** A solution that plays the same, without its types, comments, names or layout. */
export async function minifiedSolution({ files }: Step): Promise<string> {
  const { minifySync, transformWithOxc } = await import('vite');
  const { code } = await transformWithOxc(readText(files.solution), files.solution);
  const small = minifySync('solution.js', code, { module: true });
  if (small.errors.length > 0) throw new Error(`${files.solution}: ${small.errors[0].message}`);
  return `${HEADER}${small.code}\n`;
}
