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
  /** The change to the file's text that the message asks for, if it names one. */
  edits?: { from: number; to: number; text: string }[];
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
