import { runnerOn, type Runner } from '../checker/runner.ts';
import { workerOfBlock } from './worker.ts';

let runner: Runner | undefined;

/** The page's checker. Its Worker takes a moment to start, so it can be started before it is needed. */
export function checker(): Runner {
  return (runner ??= runnerOn(workerOfBlock('checker')));
}
