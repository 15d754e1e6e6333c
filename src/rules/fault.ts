/** Something wrong in an exercise file, as plain data that can cross to the page. */
export interface Fault {
  /** `todo`: not written yet. `load`: the file cannot run. `runaway`: it never ends. */
  kind: 'todo' | 'load' | 'runaway' | 'error';
  message: string;
  file?: string;
  line?: number;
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

/** Any value, as it should appear in a sentence for a beginner. */
export function showValue(value: unknown): string {
  if (value === undefined) return 'nothing (undefined)';
  const text = written(value, 3);
  return text.length > 160 ? `${text.slice(0, 160)}…` : text;
}

function written(value: unknown, depth: number): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (depth === 0) return '…';
  const inner = (part: unknown): string => written(part, depth - 1);
  if (Array.isArray(value)) return `[${value.slice(0, 40).map(inner).join(', ')}]`;
  const fields = Object.entries(value).map(([key, part]) => `${key}: ${inner(part)}`);
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
}

/** Lets a helper refuse a wrong argument in words, before it causes trouble somewhere else. */
export function demand(holds: boolean, helper: string, wanted: string, given: unknown): void {
  if (!holds) throw new Error(`${helper}() needs ${wanted}, but got ${showValue(given)}.`);
}
