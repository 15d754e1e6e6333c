import { batch, computed, signal } from '@preact/signals';
import type { Tried } from '../checker/advice.ts';
import type { Runner } from '../checker/runner.ts';
import type { TestTrace } from '../checker/trace.ts';
import type { Verdict } from '../checker/verdict.ts';
import { steps } from '../course/catalogue.ts';
import { findWork } from '../course/step-names.ts';
import { wholeOf, type Step, type Work } from '../course/work.ts';
import type { Feature } from '../rules/feature.ts';
import { bareCode, isUntouched, readExercise } from '../workspace/files.ts';
import { versionsOfTyping } from '../workspace/history.ts';
import { catalogueIn, extrasIn, workFiles } from '../workspace/kinds.ts';
import { openQueue, type CheckedFile, type Queue } from '../workspace/queue.ts';
import { tryAdvice } from '../workspace/try-advice.ts';
import { checker } from './checker.ts';
import { CrashGuard } from './crash-guard.ts';
import type { PageStore } from './page-store.ts';
import { PAUSE_MS } from './pauses.ts';

const HELD =
  'The page closed suddenly while this file was running, so it has not been run again. The likely ' +
  'cause is that it ran out of memory: look for a list or a string that grows and grows.';

export const isHeld = ({ fault }: Verdict): boolean => fault?.message === HELD;

/** True of code that cannot run or that throws, as a half-typed line does. */
function isRough({ fault, tests }: Verdict): boolean {
  return (
    Boolean(fault) || tests.some(({ failure }) => failure?.fault && failure.fault.kind !== 'todo')
  );
}

/** By the id of the work. */
type CheckedFiles = Record<string, CheckedFile>;

/** The verdicts of a page, paced to someone who is typing. */
export class Checks {
  /** Until this is true, a step that has work in it may have no verdict. */
  readonly isReady = signal(false);
  readonly latest = signal<CheckedFiles>({});
  /** What the student is told. */
  readonly shown = signal<CheckedFiles>({});
  /** What the game plays. */
  readonly played = signal<CheckedFiles>({});
  /** The ids of the work that is waiting for a verdict. */
  readonly checking = signal<string[]>([]);
  /** All that the student can open, with each invention as the game plays it. */
  readonly catalogue = computed(() => {
    // Read so that a file that comes or goes makes a new catalogue.
    // oxlint-disable-next-line no-unused-expressions
    this.fileList.value;
    return catalogueIn(this.store, JSON.parse(this.playedInventions.value) as Feature[]);
  });
  // These two are text, so that a new list with the same entries is no change.
  private readonly fileList = signal('');
  private readonly playedInventions = computed(() =>
    JSON.stringify(
      Object.values(this.played.value).flatMap(({ verdict: { compiled } }) =>
        compiled?.holds === 'feature' ? [compiled.feature] : [],
      ),
    ),
  );
  private readonly store: PageStore;
  private readonly guard: CrashGuard;
  private readonly queue: Queue;
  private readonly onEdit: ReturnType<typeof versionsOfTyping>;
  private readonly runner = checker();
  /** From a key in the editor until the student leaves it. */
  private typing: { work: Work; isPaused: boolean; isIdle: boolean; timers: number[] } | undefined;

  /** `asked` names the work that the page is opening on, which is checked first. */
  constructor(course: string, store: PageStore, asked: string | null) {
    this.store = store;
    this.onEdit = versionsOfTyping(store);
    this.guard = new CrashGuard(course, () => {
      // The note was another tab's, and that tab may have got to the end after all.
      for (const work of this.catalogue.value.work) {
        const checked = this.latest.value[work.id];
        if (checked && isHeld(checked.verdict)) this.queue.check(work);
      }
    });
    const listFiles = (): void => void (this.fileList.value = workFiles(store).join());
    listFiles();
    store.watch(() => workFiles(store), listFiles);
    const isBegun = (step: Step): boolean => {
      const source = readExercise(store, step);
      return step.feature.given || !('text' in source) || !isUntouched(store, step, source.text);
    };
    const first = asked === null ? undefined : findWork(this.catalogue.value, asked);
    this.queue = openQueue({
      store,
      runner: this.guarded(this.runner),
      atFirst: [...(first ? [first] : []), ...steps.filter(isBegun), ...extrasIn(store)],
      isPutOff: ({ id }) => id === this.typing?.work.id && !this.typing.isPaused,
      onChecking: ({ id }) =>
        this.change(() => (this.checking.value = [...this.checking.value, id])),
      onChecked: ({ id }, checked) =>
        this.change(() => {
          this.checking.value = this.checking.value.filter((it) => it !== id);
          this.latest.value = { ...this.latest.value, [id]: checked };
        }),
    });
    void this.queue.ready.then(() => (this.isReady.value = true));
  }

  /** Makes sure that a piece of work has a verdict. */
  need(work: Work): void {
    if (!this.latest.value[work.id] && this.isReady.value) this.queue.check(work);
  }

  /** Stores an edit at once, and checks it after a pause. */
  type(work: Work, text: string): void {
    if (this.typing?.work.id !== work.id) this.rest();
    this.typing?.timers.forEach(clearTimeout);
    const typing = { work, isPaused: false, isIdle: false, timers: [] as number[] };
    typing.timers = [
      window.setTimeout(() => this.endPause(), PAUSE_MS.check),
      window.setTimeout(() => this.change(() => (typing.isIdle = true)), PAUSE_MS.fault),
    ];
    this.typing = typing;
    const before = readExercise(this.store, work);
    if ('text' in before) this.onEdit(work, before.text, text);
    // Work that has two files, both of them empty, reads as having been removed.
    const isLastText =
      text === '' &&
      this.withParts(work).some(
        (it) => it.id !== work.id && this.store.sizeOf(it.files.exercise) === 0,
      );
    this.store.write(work.files.exercise, isLastText ? '\n' : text);
  }

  /** The student has stopped typing, so nothing is held back any longer. */
  rest(): void {
    if (!this.typing) return;
    this.typing.timers.forEach(clearTimeout);
    this.endPause();
    this.change(() => (this.typing = undefined));
  }

  trace(verdict: Verdict, test: number): Promise<TestTrace | undefined> {
    return this.runner.trace(verdict, test);
  }

  tryAdvice(work: Work, checked: CheckedFile, wanted: AbortSignal): Promise<Tried> {
    return this.supervise([checked], () =>
      tryAdvice(this.store, this.runner, work, checked, wanted),
    );
  }

  runAnyway(work: Work): void {
    this.guard.pardon(wholeOf(work));
    this.queue.check(work);
  }

  /** Goes round anything else that is given the steps' code, and could be the end of the tab. */
  supervise<T>(checkedFiles: CheckedFile[], run: () => Promise<T>): Promise<T> {
    return this.guard.around(
      checkedFiles.map(({ verdict }) => verdict.step),
      run,
    );
  }

  /** A piece of work, and any that is checked together with it. */
  private withParts(work: Work): Work[] {
    return this.catalogue.value.work.filter((it) => wholeOf(it).id === wholeOf(work).id);
  }

  /** True of a starter, and of code that has passed before, whatever has become of its comments. */
  private async hasRunWell(work: Work): Promise<boolean> {
    for (const part of this.withParts(work)) {
      const source = readExercise(this.store, part);
      if (!('text' in source) || isUntouched(this.store, part, source.text)) continue;
      const { versions } = await this.store.versionsOf(part);
      const code = bareCode(source.text);
      if (!versions.some((it) => it.passedAt && bareCode(it.text) === code)) return false;
    }
    return true;
  }

  private endPause(): void {
    if (!this.typing || this.typing.isPaused) return;
    this.typing.isPaused = true;
    this.queue.check(this.typing.work);
  }

  private guarded(runner: Runner): Runner {
    const check: Runner['check'] = async (work, source, against) => {
      if (!('text' in source)) return runner.check(work, source, against);
      if (!(await this.guard.suspects(work, () => this.hasRunWell(work))))
        return this.guard.around([work.id], () => runner.check(work, source, against));
      const fault = { kind: 'load', message: HELD } as const;
      return {
        step: work.id,
        status: 'failed',
        fault,
        tests: [{ name: 'the file runs', failure: { message: HELD }, log: [] }],
      };
    };
    return { ...runner, check };
  }

  /** Makes a change, and then works out what to show and what to play. */
  private change(make: () => unknown): void {
    /** The latest verdicts, except that a half-typed file keeps the verdict that it had. */
    const paced = (earlier: CheckedFiles, typed?: Work): CheckedFiles => {
      const latest = this.latest.value;
      const waiting = [...this.checking.value, ...(typed ? [typed.id] : [])].filter(
        (id) => earlier[id] && isRough(latest[id].verdict),
      );
      return { ...latest, ...Object.fromEntries(waiting.map((id) => [id, earlier[id]])) };
    };
    batch(() => {
      make();
      const typed = this.typing?.work;
      this.shown.value = paced(this.shown.value, this.typing?.isIdle ? undefined : typed);
      this.played.value = paced(this.played.value, typed);
    });
  }
}
