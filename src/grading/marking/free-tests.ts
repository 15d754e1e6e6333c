// Finds each step's free tests once for a class, and checks that the step can be marked at all.
import type { Runner } from '../../checker/runner.ts';
import { firstFailure } from '../../checker/verdict.ts';
import type { Step } from '../../course/work.ts';
import { readExercise, starterOf } from '../../workspace/files.ts';
import { freeTestsOf } from '../../workspace/free-tests.ts';
import type { Materials } from './materials.ts';
import type { Graded } from './rubric.ts';

export interface FreeTests {
  /** For each of a step's tests, whether it passes with no work. Rejects if they cannot run. */
  of(step: Step, runner: Runner): Promise<boolean[]>;
  isFinding(step: Graded): boolean;
  /** What has been found wrong with the tests of the steps that were asked about. */
  warnings: string[];
}

export function createFreeTests({ store, cache }: Materials): FreeTests {
  const asked = new Map<string, Promise<boolean[]>>();
  const found = new Set<string>();
  const warnings: string[] = [];

  async function find(step: Step, runner: Runner): Promise<boolean[]> {
    const starter = starterOf(store, step);
    const free = await cache(['free', step.id, starter], () => freeTestsOf(runner, step, starter));
    const solution = readExercise(store, step, step.files.solution);
    const failed = firstFailure(await runner.check(step, solution));
    if (failed) {
      warnings.push(`${step.id} may be marked too low: its own solution fails "${failed.name}".`);
    } else if (free.every(Boolean)) {
      warnings.push(`${step.id} earns nothing: every one of its tests passes with no work done.`);
    }
    found.add(step.id);
    return free;
  }

  return {
    of(step, runner) {
      const free = asked.get(step.id) ?? find(step, runner);
      asked.set(step.id, free);
      return free;
    },
    isFinding: ({ id }) => asked.has(id) && !found.has(id),
    warnings,
  };
}
