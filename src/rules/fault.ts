import { showValue } from '../base/show-value.ts';

/** Something wrong in an exercise file, as plain data that can cross to the page. */
export interface Fault {
  /**
   * `todo`: not written yet. `load`: the file cannot run. `runaway`: it went past a counted limit.
   * `timeout`: only the clock stopped it, so another computer might have let it finish.
   */
  kind: 'todo' | 'load' | 'runaway' | 'timeout' | 'error';
  message: string;
  file?: string;
  line?: number;
  /** Its exact place in the file's text. A fault that has one names the mistake itself. */
  from?: number;
  to?: number;
  fixes?: Fix[];
}

/** Replaces a span of a file's text. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

/** A change that might mend a mistake. Its message is shown only after its edits are seen to help. */
export interface Fix {
  /** What is wrong, and what to write. */
  message: string;
  /** In the file's order. */
  edits: Edit[];
  /** The edits change only spelling or punctuation, so the page may offer to make them. */
  isSpelling?: boolean;
  /** It could help by chance, so it counts only if the failing test then passes. */
  isGuess?: boolean;
}

export class FaultError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(describeFault(fault));
    this.fault = fault;
  }
}

export function describeFault({ file, line, message }: Fault): string {
  if (file === undefined) return message;
  return `${file}${line === undefined ? '' : `:${line}`}: ${message}`;
}

/** Marks code that is still to be written. Delete the call when you write that code. */
export function todo(): never {
  throw new FaultError({ kind: 'todo', message: 'Write your code here, and delete todo().' });
}

/** Lets a helper refuse a wrong argument in words, before it causes trouble somewhere else. */
export function demand(holds: boolean, helper: string, wanted: string, given: unknown): void {
  if (!holds) throw new Error(`${helper}() needs ${wanted}, but got ${showValue(given)}.`);
}
