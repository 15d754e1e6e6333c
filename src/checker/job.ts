// What a thread is asked to check, and what it says while it does.
import type { PlainExercise } from '../course/plain-exercise.ts';
import type { compileSource } from '../sandbox/compile/compile.ts';
import type { Compiled, Source } from '../sandbox/types.ts';
import type { Against, TestResult } from './verdict.ts';
import type { RunFile } from './step-tests.ts';

export interface CheckJob {
  type: 'check';
  exercise: PlainExercise;
  source: Source | { compiled: Compiled };
  against: Against;
  /** Each result is sent as soon as it is known, which is slower. */
  isCautious?: boolean;
}

/** What a child process and a Worker each do in their own way. */
export interface Tools {
  runFile: RunFile;
  compile: typeof compileSource;
}

/** The tests' names come first, and then each result, so that a lost thread's results can be kept. */
export type CheckNote = { names: string[] } | { test: TestResult };
