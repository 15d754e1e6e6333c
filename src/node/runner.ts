import { forkChecker } from '../../bin/fork-checker.js';
import { runnerOn, type Runner } from '../checker/runner.ts';
import type { ThreadMessage } from '../checker/thread.ts';
import type { StartThread } from '../checker/watchdog.ts';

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
    return { post: (job) => child.send(job), stop };
  };
}

export function createRunner(nodeOptions?: string[]): Runner {
  return runnerOn(childProcess(nodeOptions));
}
