import type { ThreadMessage } from '../checker/thread.ts';
import type { StartThread } from '../checker/watchdog.ts';
import { blocks, stopPage } from './obstacle.ts';

/** After one Worker has answered, a failure to start another is not the site's doing. */
let hasAnyAnswered = false;

function tellIfBlocked(): void {
  if (!hasAnyAnswered) stopPage(blocks('Workers, which the page needs to run your code'));
}

function startWorker(url: string): Worker {
  try {
    return new Worker(url);
  } catch (error) {
    // Some browsers refuse at once. The others send an error event.
    tellIfBlocked();
    throw error;
  }
}

/** Threads that each run this script in a Worker. A blob needs no server, so it works from a file. */
export function workerOf(script: string): StartThread {
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return ({ onMessage, onDeath }) => {
    const worker = startWorker(url);
    worker.addEventListener('message', ({ data }: MessageEvent<ThreadMessage>) => {
      hasAnyAnswered = true;
      onMessage(data);
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      // An error has no message if the script was never loaded.
      if (!event.message) tellIfBlocked();
      onDeath({
        isOutOfMemory: /memory/i.test(event.message),
        words: event.message || 'The Worker could not start.',
      });
    });
    return { post: (job) => worker.postMessage(job), stop: () => worker.terminate() };
  };
}
