import { pathToFileURL } from 'node:url';
import type { Work } from '../course/work.ts';
import type { Part } from '../rules/hook-set.ts';
import { compileSource } from '../sandbox/compile/compile.ts';
import { loadExercise } from '../sandbox/run/load.ts';
import type { Source } from '../sandbox/types.ts';
import { inProject } from './project.ts';

/** Names the script, and maps each line to itself, so that a debugger shows the student's file. */
function footer(file: string, lineCount: number): string {
  const url = pathToFileURL(inProject(file)).href;
  const map = {
    version: 3,
    sources: [url],
    names: [],
    mappings: `AAAA${';AACA'.repeat(lineCount - 2)}`,
  };
  const data = Buffer.from(JSON.stringify(map)).toString('base64');
  // In pieces, or tools would take them for this file's own.
  return `//# source${'URL'}=${url}\n//# source${'MappingURL'}=data:application/json;base64,${data}`;
}

/** A student's file, loaded into this very process, where breakpoints in it work. */
export function loadForDebugger(work: Work, source: Source): Part {
  const log = (values: unknown[]): void => console.log(...values);
  return loadExercise(compileSource(work, source), { log, footer });
}
