import type { ThreadMessage } from '../checker/thread.ts';
import type { StartThread } from '../checker/watchdog.ts';
import { lateBlock } from './blocks.ts';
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

let held: Promise<void> | undefined;

/** No Worker of a block starts until the function that this returns is called. */
export function holdWorkers(): () => void {
  let release: () => void;
  held = new Promise((resolve) => (release = resolve));
  return () => release();
}

/** Threads that each run the script in one of the page's blocks. Jobs wait until that has arrived. */
export function workerOfBlock(name: string): StartThread {
  const ready = Promise.resolve(held).then(async () => workerOf(await lateBlock<string>(name)));
  return (listener) => {
    const thread = ready
      .then((start) => start(listener))
      .catch((error: Error) => listener.onDeath({ isOutOfMemory: false, words: error.message }));
    return {
      post: (job) => void thread.then((it) => it?.post(job)),
      stop: () => void thread.then((it) => it?.stop()),
    };
  };
}
