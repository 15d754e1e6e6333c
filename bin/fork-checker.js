import { fork } from 'node:child_process';
import path from 'node:path';

const MEMORY_MB = 512;

/** @type {import('node:child_process').ChildProcess | undefined} */
let early;

/**
 * @param {string[]} nodeOptions
 * @returns {import('node:child_process').ChildProcess}
 */
export function forkChecker(nodeOptions) {
  const waiting = nodeOptions.length === 0 ? early : undefined;
  if (waiting) early = undefined;
  return (
    waiting ??
    fork(path.join(import.meta.dirname, 'checker.cjs'), {
      execArgv: [`--max-old-space-size=${MEMORY_MB}`, ...nodeOptions],
      env: {},
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    })
  );
}

/**
 * Starts the checker that a command is about to ask for, so that the two load side by side.
 * @returns {() => void} Ends it, if it was never asked for.
 */
export function forkEarly() {
  early = forkChecker([]);
  return () => early?.kill();
}
