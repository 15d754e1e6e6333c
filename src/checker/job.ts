// What a thread is asked to check, and what it says while it does.
import type { compileSource } from '../sandbox/compile/compile.ts';
import type { Compiled, Source } from '../sandbox/types.ts';
import type { TestResult } from './verdict.ts';
import type { RunFile } from './vitest-core.ts';

/** What a file is checked against, if not only its step's own tests. */
export interface Against {
  /** The project's test files. */
  tests?: string[];
  /** For an invention: the student's tests. */
  written?: Source;
  /** For a hunt: the text of each bug. */
  bugs?: string[];
}

export interface CheckJob extends Against {
  type: 'check';
  file: string;
  source: Source | { compiled: Compiled };
}

/** What a thread does in its own way. */
export interface Tools {
  runFile: RunFile;
  compile: typeof compileSource;
}

/** The tests' names come first, and then each result, so that little is lost with the thread. */
export type CheckNote = { names: string[] } | { test: TestResult };
