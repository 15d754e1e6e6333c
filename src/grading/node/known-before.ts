// What the grader works out before it can mark anyone: each step's free tests, and that its solution
// passes. The teacher's page is built with this, so that its first row comes soon.
import { availableParallelism } from 'node:os';
import { steps } from '../../course/catalogue.ts';
import { remembering, type Cache } from '../cache.ts';
import { createFreeTests } from '../marking/free-tests.ts';
import { graders } from './grader.ts';
import { materialsOnDisk } from './materials.ts';

/** Entries for a cache. Each key is the JSON of what the result is about. */
export async function knownBeforeMarking(): Promise<[string, unknown][]> {
  const known = new Map<string, unknown>();
  const cache: Cache = async (about, make, isSettled = () => true) => {
    const made = await make();
    if (isSettled(made)) known.set(JSON.stringify(about), made);
    return made;
  };
  const freeTests = createFreeTests({ ...materialsOnDisk, cache });
  const { runners } = graders(Math.min(availableParallelism(), 4));
  try {
    // A step whose tests cannot run is left out, and the page says why when it meets that step.
    await Promise.allSettled(
      steps
        .filter(({ feature }) => !feature.given)
        .map((step, at) => freeTests.of(step, remembering(runners[at % runners.length], cache))),
    );
  } finally {
    for (const runner of runners) runner.close();
  }
  return [...known].sort(([a], [b]) => (a < b ? -1 : 1));
}
