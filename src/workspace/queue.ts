import type { Runner } from '../checker/runner.ts';
import type { Verdict } from '../checker/verdict.ts';
import { steps, type Step } from '../course/catalogue.ts';
import { stepOfFile, testsOf } from '../course/inventions.ts';
import type { Source } from '../sandbox/types.ts';
import { extrasIn, workFiles, workIn } from '../kinds/invention/inventing.ts';
import { checkExercise, isSameSource, readExercise } from './files.ts';
import type { Store } from './store.ts';

/** Where one step stands. It is worked out from the file's content, and never stored. */
export interface CheckedFile {
  verdict: Verdict;
  source: Source;
  /** Differs for each version of the file. */
  revision: number;
}

export interface QueueOptions {
  store: Store;
  runner: Runner;
  /** The steps to check at once, if not all. The others wait for a change, or to be asked for. */
  atFirst?: Step[];
  /** True while changes to a step's file should wait for `check`. */
  isPutOff?(this: void, step: Step): boolean;
  onChecking?(this: void, step: Step): void;
  onChecked(this: void, step: Step, checked: CheckedFile): void;
}

/** Keeps every step's verdict true to its file. */
export interface Queue {
  /** Resolves when the first steps have been checked. */
  ready: Promise<void>;
  /** Checks a step next, even if its file is as it was. */
  check(step: Step): void;
}

export function openQueue({
  store,
  runner,
  atFirst = [...steps, ...extrasIn(store)],
  isPutOff,
  onChecking,
  onChecked,
}: QueueOptions): Queue {
  let waiting = [...atFirst];
  let revision = 0;
  let isWorking = false;
  const seen = new Map(workIn(store).map((step) => [step, readExercise(store, step)]));

  async function verdictOn(step: Step, source: Source): Promise<Verdict> {
    try {
      return await checkExercise(store, runner, step, source);
    } catch (error) {
      const failure = { message: (error as Error).message };
      const tests = [{ name: 'the tests run', failure, log: [] }];
      return { step: step.id, status: 'failed', tests, fault: { kind: 'load', ...failure } };
    }
  }

  async function work(): Promise<void> {
    if (isWorking) return;
    isWorking = true;
    for (let step = waiting.shift(); step; step = waiting.shift()) {
      const source = readExercise(store, step);
      seen.set(step, source);
      const verdict = await verdictOn(step, source);
      // Changed again meanwhile: only the last version's verdict is worth showing.
      if (isSameSource(source, readExercise(store, step))) {
        onChecked(step, { verdict, source, revision: ++revision });
      } else seen.delete(step);
    }
    isWorking = false;
  }

  function check(step: Step): void {
    // An invention and its tests share their results.
    const other = step.kind === 'invention' ? testsOf(step) : step.kind === 'tests' && step.of;
    const due = other ? [step, other] : [step];
    for (const it of due) onChecking?.(it);
    waiting = [...new Set([...due, ...waiting])];
    void work();
  }

  store.watch(
    () => workFiles(store),
    (file) => {
      const step = stepOfFile(file) as Step;
      if (!isPutOff?.(step) && !isSameSource(seen.get(step), readExercise(store, step)))
        check(step);
    },
  );

  return { ready: work(), check };
}
