import type { Runner } from '../checker/runner.ts';
import type { TypeProblem, Verdict } from '../checker/verdict.ts';
import { steps, type Step } from '../course/catalogue.ts';
import type { Source } from '../sandbox/types.ts';
import { checkExercise, isSameSource, readExercise } from './files.ts';
import type { Standing } from './protocol.ts';
import type { Store } from './store.ts';

/** TypeScript is slow beside the tests, so it waits until the saves have stopped. */
const TYPES_DELAY_MS = 150;

export interface QueueListener {
  onChecking?(step: Step): void;
  /** Called with each new verdict, and once more if TypeScript then finds something. */
  onStanding(step: Step, standing: Standing): void;
}

/** Keeps every step's verdict true to its file, for as long as it is open. */
export interface Queue {
  /** By step id. */
  standings: Record<string, Standing>;
  /** Resolves when every step has been checked once. `onStanding` is silent until then. */
  ready: Promise<void>;
  /** For when the tests or the solutions have changed. */
  checkAllAgain(): void;
  close(): void;
}

export interface QueueHost {
  store: Store;
  runner: Runner;
  typeErrors(this: void, step: Step, text: string, signal: AbortSignal): Promise<TypeProblem[]>;
}

export function openQueue(
  { store, runner, typeErrors }: QueueHost,
  listener: QueueListener,
): Queue {
  const standings: Queue['standings'] = {};
  const typeChecks = new Map<Step, AbortController>();
  let waiting = [...steps];
  let revision = 0;
  let isReady = false;
  let isWorking = false;
  let isStale = false;

  async function verdictOn(step: Step, source: Source): Promise<Verdict> {
    try {
      return await checkExercise(store, runner, step, source);
    } catch (error) {
      const failure = { message: (error as Error).message };
      const tests = [{ name: 'the tests run', failure, log: [] }];
      return { step: step.id, status: 'failed', tests, fault: { kind: 'load', ...failure } };
    }
  }

  function checkTypesSoon(step: Step, text: string, standing: Standing): void {
    const controller = new AbortController();
    typeChecks.set(step, controller);
    const check = async (): Promise<void> => {
      if (controller.signal.aborted) return;
      const types = await typeErrors(step, text, controller.signal);
      if (controller.signal.aborted || types.length === 0) return;
      standing.types = types;
      listener.onStanding(step, standing);
    };
    setTimeout(() => void check(), TYPES_DELAY_MS);
  }

  async function work(): Promise<void> {
    if (isWorking) return;
    isWorking = true;
    for (let step = waiting.shift(); step; step = waiting.shift()) {
      if (isStale) runner.close();
      isStale = false;
      typeChecks.get(step)?.abort();
      const source = readExercise(store, step);
      const verdict = await verdictOn(step, source);
      // Saved again meanwhile: only the last save's verdict is worth showing.
      if (!isSameSource(source, readExercise(store, step))) {
        putFirst(step);
        continue;
      }
      const standing = { verdict, revision: ++revision, types: [] };
      standings[step.id] = standing;
      if (isReady) listener.onStanding(step, standing);
      // A file that passes may still have type errors, but at the start there are too many to try.
      const isWorthTyping = verdict.status === 'failed' || (isReady && verdict.status === 'passed');
      if (isWorthTyping && 'text' in source) checkTypesSoon(step, source.text, standing);
    }
    isWorking = false;
    isReady = true;
  }

  function putFirst(step: Step): void {
    waiting = [step, ...waiting.filter((other) => other !== step)];
  }

  const seen = new Map(steps.map((step) => [step, readExercise(store, step)]));
  const stepsByFile = new Map(steps.map((step) => [step.files.exercise, step]));
  const stopWatching = store.watch([...stepsByFile.keys()], (file) => {
    const step = stepsByFile.get(file) as Step;
    const source = readExercise(store, step);
    if (isSameSource(seen.get(step), source)) return;
    seen.set(step, source);
    listener.onChecking?.(step);
    putFirst(step);
    void work();
  });

  return {
    standings,
    ready: work(),
    checkAllAgain() {
      isStale = true;
      waiting = [...steps];
      void work();
    },
    close() {
      waiting = [];
      stopWatching();
      for (const controller of typeChecks.values()) controller.abort();
      runner.close();
    },
  };
}
