import { runnerOn, type Runner } from '../checker/runner.ts';
import type { Verdict } from '../checker/verdict.ts';
import { steps, type Step } from '../course/catalogue.ts';
import { knowExtras, ownerOf } from '../course/inventions.ts';
import type { Trace } from '../sandbox/trace/types.ts';
import { extrasIn, workIn } from '../kinds/invention/inventing.ts';
import { isUntouched, readExercise } from '../workspace/files.ts';
import { openQueue, type Queue, type CheckedFile } from '../workspace/queue.ts';
import type { Store } from '../workspace/store.ts';
import { block } from './blocks.ts';
import { CrashGuard } from './crash-guard.ts';
import { PAUSE_MS } from './pauses.ts';
import { Signal } from './signal.ts';
import { workerOf } from './worker.ts';

const HELD =
  'The page closed suddenly the last time that this code ran, so it has not been run again.';

export const isHeld = ({ fault }: Verdict): boolean => fault?.message === HELD;

/** True of code that cannot run or that throws, as a half-typed line does. */
function isRough({ fault, tests }: Verdict): boolean {
  return (
    Boolean(fault) || tests.some(({ failure }) => failure?.fault && failure.fault.kind !== 'todo')
  );
}

/** The verdicts of a page, paced to someone who is typing. All three lists are by step id. */
export class Checks extends Signal {
  /** Until this is true, a step that has work in it may have no verdict. */
  isReady = false;
  latest: Record<string, CheckedFile> = {};
  /** What the student is told. */
  shown: Record<string, CheckedFile> = {};
  /** What the game plays. */
  played: Record<string, CheckedFile> = {};
  readonly checking = new Set<Step>();
  /** Goes up with each change to the above. */
  version = 0;
  private readonly store: Store;
  private readonly guard: CrashGuard;
  private readonly queue: Queue;
  private readonly runner = runnerOn(workerOf(block<string>('checker')));
  /** From a key in the editor until the student leaves it. */
  private typing: { step: Step; isPaused: boolean; isIdle: boolean; timers: number[] } | undefined;

  constructor(course: string, store: Store, first: Step | undefined) {
    super();
    this.store = store;
    this.guard = new CrashGuard(course, () => {
      // The note was another tab's, and that tab may have got to the end after all.
      for (const step of workIn(store))
        if (this.latest[step.id] && isHeld(this.latest[step.id].verdict)) this.queue.check(step);
    });
    const hasWork = (step: Step): boolean => {
      const source = readExercise(store, step);
      return step.feature.given || !('text' in source) || !isUntouched(store, step, source.text);
    };
    this.queue = openQueue({
      store,
      runner: this.guarded(this.runner),
      atFirst: [
        ...new Set([...(first ? [first] : []), ...steps.filter(hasWork), ...extrasIn(store)]),
      ],
      isPutOff: (step) => step === this.typing?.step && !this.typing.isPaused,
      onChecking: (step) => this.change(() => this.checking.add(step)),
      onChecked: (step, checked) =>
        this.change(() => {
          this.checking.delete(step);
          this.latest = { ...this.latest, [step.id]: checked };
        }),
    });
    void this.queue.ready.then(() => this.change(() => (this.isReady = true)));
  }

  /** Makes sure that a step has a verdict. */
  need(step: Step): void {
    if (!this.latest[step.id] && this.isReady) this.queue.check(step);
  }

  /** Stores an edit at once, and checks it after a pause. */
  type(step: Step, text: string): void {
    if (this.typing?.step !== step) this.rest();
    this.typing?.timers.forEach(clearTimeout);
    const typing = { step, isPaused: false, isIdle: false, timers: [] as number[] };
    typing.timers = [
      window.setTimeout(() => this.endPause(), PAUSE_MS.check),
      window.setTimeout(() => this.change(() => (typing.isIdle = true)), PAUSE_MS.fault),
    ];
    this.typing = typing;
    this.store.write(step.files.exercise, text);
  }

  /** The student has stopped typing, so nothing is held back any longer. */
  rest(): void {
    if (!this.typing) return;
    this.typing.timers.forEach(clearTimeout);
    this.endPause();
    this.change(() => (this.typing = undefined));
  }

  trace(verdict: Verdict, test: number): Promise<Trace | undefined> {
    return this.runner.trace(verdict, test);
  }

  runAnyway(step: Step): void {
    this.guard.pardon(ownerOf(step));
    this.queue.check(step);
  }

  /** Goes round anything else that is given the steps' code, and could be the end of the tab. */
  supervise<T>(checkedFiles: CheckedFile[], run: () => Promise<T>): Promise<T> {
    const files = checkedFiles.flatMap(({ verdict, source }) =>
      'text' in source ? [{ id: verdict.step, text: source.text }] : [],
    );
    return this.guard.around(files, run);
  }

  private endPause(): void {
    if (!this.typing || this.typing.isPaused) return;
    this.typing.isPaused = true;
    this.queue.check(this.typing.step);
  }

  private guarded(runner: Runner): Runner {
    const check: Runner['check'] = async (step, source, against) => {
      if (!('text' in source)) return runner.check(step, source, against);
      // An invention runs alone in the game, and here with its tests.
      const text = source.text + (against?.written ? JSON.stringify(against.written) : '');
      if (![text, source.text].some((it) => this.guard.suspects(step, it))) {
        return this.guard.around([{ id: step.id, text }], () =>
          runner.check(step, source, against),
        );
      }
      const fault = { kind: 'load', message: HELD } as const;
      return {
        step: step.id,
        status: 'failed',
        fault,
        tests: [{ name: 'the file runs', failure: { message: HELD }, log: [] }],
      };
    };
    return { ...runner, check };
  }

  private change(make: () => unknown): void {
    make();
    const paced = (
      earlier: Record<string, CheckedFile>,
      typed?: Step,
    ): Record<string, CheckedFile> => {
      const waiting = [...this.checking, ...(typed ? [typed] : [])].filter(
        ({ id }) => earlier[id] && isRough(this.latest[id].verdict),
      );
      return { ...this.latest, ...Object.fromEntries(waiting.map(({ id }) => [id, earlier[id]])) };
    };
    this.shown = paced(this.shown, this.typing?.isIdle ? undefined : this.typing?.step);
    this.played = paced(this.played, this.typing?.step);
    const features = Object.values(this.played).flatMap((it) => it.verdict.compiled?.feature ?? []);
    knowExtras(extrasIn(this.store), features);
    this.version += 1;
    this.tell();
  }
}
