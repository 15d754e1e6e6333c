import { fork } from 'node:child_process';
import { runnerOn, type Runner } from '../checker/runner.ts';
import type { Report } from '../checker/thread.ts';
import type { StartThread } from '../checker/watchdog.ts';
import { inProject } from './project.ts';

const MEMORY_MB = 512;

export function childProcess(nodeOptions: string[] = []): StartThread {
  return ({ onReport, onDeath }) => {
    let words = '';
    const child = fork(inProject('bin/checker.js'), {
      // With room for new objects from the start, loading is not held up by collecting them.
      execArgv: [`--max-old-space-size=${MEMORY_MB}`, '--min-semi-space-size=16', ...nodeOptions],
      env: {},
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    child.stderr?.on('data', (chunk) => (words = `${words}${chunk}`.slice(0, 4000)));
    child.on('message', (report: Report) => onReport(report));
    // A process that dies is reported by 'close'; a failed send would only say so twice.
    child.on('error', () => {});
    child.on('close', () => {
      const isOutOfMemory =
        /out of memory|Last few GCs|invalid (size|table size|array length)/i.test(words);
      onDeath({ isOutOfMemory, words: words || 'The checker stopped.' });
    });
    return { post: (job) => child.send(job), stop: () => child.kill('SIGKILL') };
  };
}

export function createRunner(nodeOptions?: string[]): Runner {
  return runnerOn(childProcess(nodeOptions));
}
