import { spawn, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { forkChecker } from '../../bin/fork-checker.js';
import { runnerOn, type Runner } from '../checker/runner.ts';
import type { ThreadMessage } from '../checker/thread.ts';
import type { StartThread } from '../checker/watchdog.ts';

/**
 * A checker that is stuck, as in a runaway regular expression, cannot notice that this process has
 * been killed. So a shell waits on a pipe from this process, and ends the checker when the pipe
 * closes. On Windows, a child ends with its parent anyway.
 */
function endWithThisProcess(child: ChildProcess): void {
  if (process.platform === 'win32' || !child.pid || child.exitCode !== null || child.signalCode)
    return;
  const shell = spawn('/bin/sh', ['-c', `read -r line; kill -9 ${child.pid}`], {
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Checking works as well without the shell.
  shell.on('error', () => {}).unref();
  (shell.stdin as Socket | undefined)?.unref();
  // Another process may be given the checker's id.
  child.on('exit', () => shell.kill('SIGKILL'));
}

export function childProcess(nodeOptions: string[] = []): StartThread {
  return ({ onMessage, onDeath }) => {
    let words = '';
    const child = forkChecker(nodeOptions);
    child.stderr?.on('data', (chunk) => (words = `${words}${chunk}`.slice(0, 4000)));
    child.on('message', (message: ThreadMessage) => onMessage(message));
    // A process that dies is reported by 'close'; a failed send would only say so twice.
    child.on('error', () => {});
    child.on('close', () => {
      const isOutOfMemory =
        /out of memory|Last few GCs|invalid (size|table size|array length)/i.test(words);
      onDeath({ isOutOfMemory, words: words || 'The checker stopped.' });
    });
    const stop = (): void => {
      child.kill('SIGKILL');
      // A command need not wait to see it go.
      child.stderr?.destroy();
      child.channel?.unref();
      child.unref();
    };
    let isFirstJob = true;
    const post = (job: object): void => {
      child.send(job);
      // Starting a process takes a moment, which is free now that this one has to wait.
      if (isFirstJob) endWithThisProcess(child);
      isFirstJob = false;
    };
    return { post, stop };
  };
}

export function createRunner(nodeOptions?: string[]): Runner {
  return runnerOn(childProcess(nodeOptions));
}
