import { pathToFileURL } from 'node:url';
import { formatWithOptions } from 'node:util';
import { createContext, runInContext } from 'node:vm';
import type { Step } from '../course/catalogue.ts';
import { FaultError } from '../rules/fault.ts';
import type { Part } from '../rules/hook-set.ts';
import { compile } from '../sandbox/compile.ts';
import { loadExercise, type Compiled, type Host } from '../sandbox/load.ts';
import { inProject, type Source } from './project.ts';

// Math.random repeats itself here, so that one file always gets one verdict. Buffers and typed
// arrays go, because the limit on memory does not count them.
const PRELUDE = `{
  Error.stackTraceLimit = 30;
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (/.Array$|ArrayBuffer$|^(WebAssembly|Atomics)$/.test(name)) delete globalThis[name];
  }
  let state = 2463534242;
  Math.random = () => {
    state ^= state << 13; state ^= state >>> 17; state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}`;

/** Runs a file with globals of its own, so that nothing it does to them reaches another file. */
export function evaluateApart(script: string, file: string): unknown {
  const context = createContext(Object.create(null) as object, {
    codeGeneration: { strings: false, wasm: false },
    microtaskMode: 'afterEvaluate',
  });
  runInContext(PRELUDE, context);
  return runInContext(script, context, { filename: inProject(file) });
}

export function formatLog(values: unknown[]): string {
  return formatWithOptions({ depth: 3, breakLength: 90, maxArrayLength: 20 }, ...values);
}

export function compileSource(step: Step, source: Source): Compiled {
  if ('text' in source) return compile(step, source.text);
  throw new FaultError({ kind: 'load', file: step.files.exercise, message: source.problem });
}

/** Maps each line to itself, so that a debugger shows the student's file and not the script. */
function withSourceMap(script: string, file: string): string {
  const mappings = `AAAA${';AACA'.repeat(script.split('\n').length - 2)}`;
  const map = { version: 3, sources: [pathToFileURL(inProject(file)).href], names: [], mappings };
  const data = Buffer.from(JSON.stringify(map)).toString('base64');
  // In two pieces, or tools would take it for this file's own map.
  return `${script}\n//# source${'MappingURL'}=data:application/json;base64,${data}`;
}

/** A student's file, loaded into this process, where breakpoints in it work. */
export function loadSource(step: Step, source: Source, log: Host['log']): Part {
  const evaluate: Host['evaluate'] = (script, file) =>
    evaluateApart(withSourceMap(script, file), file);
  return loadExercise(step, compileSource(step, source), { evaluate, log });
}
