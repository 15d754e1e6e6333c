import type { PlainExercise } from '../course/plain-exercise.ts';
import type { Edit, Fix } from '../rules/fault.ts';
import type { HookFunction } from '../rules/hook-set.ts';

export type { Edit, Fix };

/** An exercise's text, or why there is none to check. */
export type Source = { text: string } | { problem: string };

/** Positions in a file's text. */
export interface Span {
  from: number;
  to: number;
}

/** Something that was seen in a file, and where. Its message never says what to write. */
export interface Advice extends Span {
  line: number;
  message: string;
  /** What might mend it, the likeliest first. */
  fixes?: Fix[];
}

/** A mistake that can be seen without running the file. */
export interface Slip extends Advice {
  /** Slips that one rule found have the same number. */
  rule: number;
  /** Right code can look like this, so nothing is said of it unless a fix makes a test pass. */
  isDoubtful?: boolean;
  /** The kind of error that it leads to. `loading` is any error before the game calls the file. */
  throws?: 'ReferenceError' | 'TypeError' | 'loading';
}

/** A place that may be why a test fails. */
export type Suspect = Advice & Partial<Slip>;

/** What a file did during one case of a test. */
export interface Observed {
  /** The first thing that the file did which right code has no reason to. */
  sureMistake?: Advice;
  /** The read that gave `undefined` in the file's last call. */
  undefinedSource?: Advice;
  /** The first field that the file asked for and did not find. Only TypeScript can say whether that is a mistake. */
  missingField?: Advice;
}

/** A place in the code that reports to `Watch`. */
export interface Checkpoint extends Span {
  kind:
    | 'function'
    | 'loop'
    | 'store'
    | 'do'
    | 'return'
    | 'leave'
    | 'if'
    | 'while'
    | 'until'
    | 'over'
    | 'quiet'
    | 'part'
    | 'compare'
    | 'search';
  line: number;
  /** The whole statement that this checkpoint is a part of. */
  whole?: Span;
  parts?: Span[];
  /** The name of the function, of the field, or of what is stored to. */
  name?: string;
  /** The names of a function's parameters, or of a loop's variables. */
  names?: string[];
  /** What `x++` adds after giving its value. */
  by?: number;
  isAddedTo?: boolean;
  /** True if the same function also compares fields, so that its author knows what `===` does to objects. */
  isKnowing?: boolean;
}

/**
 * A student's file as JavaScript, with every line where it was. It is plain data.
 * An invention's `feature` is what this version of the file says of itself.
 */
export interface Compiled extends PlainExercise {
  /** The body of a function that returns the file's exports, and a `Handle` on each of its functions. */
  code: string;
  /** The line of each function in it. */
  lines: Record<string, number>;
  /** Each name in the file, with what the game's module calls it. */
  imports: [string, string][];
  /** Every name that it uses, and those of them that it tries with `typeof`. */
  names: string[];
  probed: string[];
  text: string;
  checkpoints: Checkpoint[];
  slips: Slip[];
  /** Its top-level functions, with where each one's body lies. */
  functions: { name: string; start: number; end: number }[];
  /** The variables that keep their values from one call to the next, and may be changed. */
  memories: (Span & { line: number })[];
}

export type Handle = [name: string, get: () => HookFunction, set: (it: HookFunction) => void];

export interface Place {
  file: string;
  line?: number;
}

export interface OuterCall {
  hook: string;
  args: unknown[];
}

export type Log = (values: unknown[], line?: number) => void;
