import { distance } from 'fastest-levenshtein';
import { nearest } from '../base/nearest.ts';
import type { Step } from '../course/catalogue.ts';
import { FaultError, type Fault } from '../rules/fault.ts';
import type { HookFunction, Part } from '../rules/hook-set.ts';
import { createLoopGuard, type LoopGuard } from './guard.ts';

/** A student's file as JavaScript, with every line where it was. */
export interface Compiled {
  code: string;
  /** The line of each function in it. */
  lines: Record<string, number>;
}

export const GUARD_NAME = '__round';

/** Where a student's code runs: a page, or a context of the checker's. */
export interface Host {
  /** Evaluates a script in such a way that stack traces show `file`. */
  evaluate(script: string, file: string): unknown;
  log(...values: unknown[]): void;
  /** Receives the guard before any of the code runs. */
  onGuard?(guard: LoopGuard): void;
}

/** Runs a student's file. Whatever goes wrong in it, now or later, throws a `FaultError`. */
export function loadExercise(step: Step, compiled: Compiled, host: Host): Part {
  const file = step.files.exercise;
  const guard = createLoopGuard(file);
  host.onGuard?.(guard);
  let depth = 0;

  function guarded(work: () => unknown, name?: string): unknown {
    if (depth++ === 0) guard.reset();
    try {
      return work();
    } catch (error) {
      const fault = faultFrom(error, step, guard, name);
      throw new FaultError(name || fault.kind === 'runaway' ? fault : { ...fault, kind: 'load' });
    } finally {
      depth--;
    }
  }

  const exported: Record<string, unknown> = {};
  const scope = { exports: exported, [GUARD_NAME]: guard.round, ...surroundings(step, host) };
  // The wrapper shares the first line, so that line numbers stay the student's own.
  const script = `(function (${Object.keys(scope).join(', ')}) {'use strict';{${compiled.code}\n}})`;
  guarded(() => (host.evaluate(script, file) as HookFunction)(...Object.values(scope)));

  const code: Record<string, HookFunction> = {};
  for (const name of step.feature.hooks) {
    const hook = exported[name];
    if (typeof hook !== 'function') throw missingExport(step, name, exported, compiled);
    code[name] = (...args) => guarded(() => (hook as HookFunction)(...args), name);
  }
  return { feature: step.feature, code, source: { file, lines: compiled.lines } };
}

/** The same few globals in the page and in the tests, so that a file behaves alike in both. */
function surroundings({ track }: Step, host: Host): Record<string, unknown> {
  const refuse = (message: string) => (): never => {
    throw new Error(message);
  };
  const noTimers = refuse('Timers do not stop when the game pauses. Use the time in the game.');
  const log = (...values: unknown[]): void => host.log(...values);
  const methods = ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir', 'trace'];
  const module = new Proxy(Object.freeze({ ...track.module }), {
    get(target: Record<string, unknown>, name: string) {
      if (Object.hasOwn(target, name) || name === '__esModule') return target[name];
      const guess = nearest(String(name), Object.keys(target));
      throw new Error(`'#${track.name}' has no ${String(name)}. Did you mean ${guess}?`);
    },
  });
  return {
    require: (name: string) =>
      name === `#${track.name}` ? module : refuse(importRefusal(name, track.name))(),
    console: Object.fromEntries(methods.map((method) => [method, log])),
    process: { exit: refuse('process.exit() would stop the whole game. Use return instead.') },
    setTimeout: noTimers,
    setInterval: noTimers,
    alert: refuse('alert() would freeze the game. Use console.log() instead.'),
  };
}

export function importRefusal(name: string, trackName: string): string {
  return /(^|[\\/])solutions[\\/]/.test(name)
    ? 'This imports from solutions/, so the work would not be yours. Your editor may have ' +
        'added the line for you: delete it.'
    : `An exercise can import only from '#${trackName}', not from '${name}'.`;
}

function missingExport(
  step: Step,
  name: string,
  exported: Record<string, unknown>,
  { lines }: Compiled,
): FaultError {
  const others = Object.keys(exported).filter((it) => !step.feature.hooks.includes(it));
  const found = others.length > 0 ? nearest(name, others) : undefined;
  let advice = `It should have a line that begins: export function ${name}(`;
  if (Object.hasOwn(lines, name))
    advice = `Write export, and nothing else, in front of function ${name}.`;
  else if (found) advice = `It exports ${found}. Check the spelling and the capital letters.`;
  return new FaultError({
    kind: 'load',
    file: step.files.exercise,
    line: lines[name] ?? (found ? lines[found] : undefined),
    message: `The game expected this file to export a function named ${name}. ${advice}`,
  });
}

function faultFrom(error: unknown, step: Step, guard: LoopGuard, hook = 'the file'): Fault {
  if (error instanceof FaultError && error.fault.file) return error.fault;
  const file = step.files.exercise;
  const { stack, message } = Object(error) as Partial<Error>;
  const frame = new RegExp(String.raw`${step.slug}\.ts:(\d+)`).exec(String(stack));
  const line = frame ? Number(frame[1]) : guard.line;
  if (error instanceof FaultError) return { ...error.fault, file, line };
  const text = String(message ?? error).slice(0, 500);
  if (/call stack size|too much recursion/i.test(text)) {
    return { kind: 'runaway', file, line, message: 'This function calls itself without end.' };
  }
  return { kind: 'error', file, line, message: `In ${hook}: ${explain(text, step)}` };
}

/** Adds to JavaScript's commonest complaints what a beginner can do about them. */
function explain(message: string, { track }: Step): string {
  const unknown = /^(\w+) is not defined/.exec(message)?.[1];
  if (unknown && Object.hasOwn(track.module, unknown)) {
    return `${message}. Add it to the import at the top: import { ${unknown} } from '#${track.name}';`;
  }
  const meant = ['true', 'false', 'undefined', 'Math'].find(
    (word) =>
      unknown && distance(unknown.toLowerCase(), word.toLowerCase()) <= Number(word !== 'Math'),
  );
  if (meant) return `${message}. Did you mean ${meant}?`;
  if (unknown) {
    return (
      `${message}. Check its spelling. Text needs quotes: '${unknown}'. A new name needs const ` +
      'or let in front, and a part of something needs its whole path, as in game.level.'
    );
  }
  const property = /^Cannot read properties of undefined \(reading '(\w+)'\)/.exec(message)?.[1];
  if (property) {
    return `the value in front of .${property} is undefined. Is it past the end of a list, or misspelt?`;
  }
  if (message.startsWith('Assignment to constant')) {
    return 'a const cannot be given a new value. Declare it with let instead.';
  }
  return message;
}
