// A student writes one function at a time, and each should turn a test green by itself.
import { FaultError } from '../rules/fault.ts';
import type { HookFunction, Part } from '../rules/hook-set.ts';
import { TestFailure } from './failure.ts';

type AnyFunction = (...args: never[]) => unknown;

export interface Meanwhile {
  /** By name: a simple function to call in place of one of the file's own, while that one holds `todo()`. */
  standIns?: Record<string, AnyFunction>;
  /** For a function that is not exported: the hook that calls it. */
  through?: string;
  /** Tests the function itself, when a `todo()` in another function keeps the game from reaching it. */
  directly?(this: void, own: HookFunction): void;
}

let current:
  (Meanwhile & { name: string; part?: Part; filledPart?: Part; undo: (() => void)[] }) | undefined;

function isTodo(error: unknown): boolean {
  if (error instanceof TestFailure) return error.failure.fault?.kind === 'todo';
  return error instanceof FaultError && error.fault.kind === 'todo';
}

/** A function that does what `instead` gives, if it reaches a `todo()`. */
export function unlessTodo(own: HookFunction, instead: () => AnyFunction): HookFunction {
  return (...args) => {
    try {
      return own(...args);
    } catch (error) {
      if (!isTodo(error)) throw error;
      return (instead() as HookFunction)(...args);
    }
  };
}

/** The code under test, with what is unwritten in it filled in if the running test is `alone`. */
export function withGapsFilled(part: Part, solution: () => Part | undefined): Part {
  if (!current) return part;
  // The kit keeps a game's rules for as long as it is given the same part.
  if (current.part === part && current.filledPart) return current.filledPart;
  const { name, through = name, standIns = {}, undo } = current;
  if (!current.part) {
    for (const [helper, standIn] of Object.entries(standIns)) {
      undo.push(part.inner?.wrap(helper, (own) => unlessTodo(own, () => standIn)) ?? (() => {}));
    }
  }
  current.part = part;
  const filled = part.feature.hooks
    .filter((hook) => hook !== through)
    .map((hook) => [
      hook,
      unlessTodo(part.code[hook] as HookFunction, () => solution()?.code[hook] as HookFunction),
    ]);
  current.filledPart = { ...part, code: { ...part.code, ...Object.fromEntries(filled) } };
  return current.filledPart;
}

/** A test of the function `name`. Any other hook of the step that reaches `todo()` plays its solution. */
export function alone(name: string, body: () => void, meanwhile: Meanwhile = {}): () => void {
  return () => {
    const test: NonNullable<typeof current> = (current = { ...meanwhile, name, undo: [] });
    try {
      body();
    } catch (error) {
      const own = isTodo(error) && test.part?.inner?.find(name);
      if (!own || !test.directly) throw error;
      test.directly(own);
    } finally {
      for (const undo of test.undo) undo();
      current = undefined;
    }
  };
}
