import type { ThreadMessage } from '../checker/thread.ts';
import type { StartThread } from '../checker/watchdog.ts';

/** Threads that each run this script in a Worker. A blob needs no server, so it works from a file. */
export function workerOf(script: string): StartThread {
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return ({ onMessage, onDeath }) => {
    const worker = new Worker(url);
    worker.addEventListener('message', ({ data }: MessageEvent<ThreadMessage>) => onMessage(data));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      onDeath({
        isOutOfMemory: /memory/i.test(event.message),
        words: event.message || 'The Worker could not start.',
      });
    });
    return { post: (job) => worker.postMessage(job), stop: () => worker.terminate() };
  };
}
