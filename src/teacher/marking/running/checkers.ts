// The Workers in which a class's files are tested, with the hidden tests.
import { workerOfBlock } from '../../../browser/worker.ts';
import { runnerOn, type Runner } from '../../../checker/runner.ts';
import type { Verdict } from '../../../checker/verdict.ts';
import type { StartThread } from '../../../checker/watchdog.ts';
import { withHiddenTests } from '../../../workspace/hidden-tests.ts';
import { copy } from '../../copy.ts';
import { storeOf } from '../../store-of.ts';
import { record } from '../keeping/classes.ts';
import { CrashNotes } from './crash-notes.ts';

/** Each Worker takes memory, of which a Chromebook has little. */
const MOST_WORKERS = 4;

let startThread: StartThread | undefined;

/** Its Worker starts with its first check. A file that has crashed the tab is refused. */
export function createChecker(): Runner {
  let started: Runner | undefined;
  const runner = (): Runner => (started ??= runnerOn((startThread ??= workerOfBlock('checker'))));
  return withHiddenTests(storeOf(copy.files), {
    async check(work, source, against) {
      if ('text' in source && record.peek()?.heldBack.includes(source.text))
        throw new Error('This file crashed the tab, and is held back.');
      return runner().check(work, source, against);
    },
    trace: (verdict, test) => runner().trace(verdict, test),
    close: () => started?.close(),
  });
}

/** A run that was given up waits on this for ever, so that nothing half done is kept or shown. */
export const never = (): Promise<never> => new Promise(() => {});

/** One class's checkers, which all of its runs share. */
export class Checkers {
  private readonly notes: CrashNotes;
  private readonly workers: { runner: Runner; turn: Promise<unknown> }[];
  /** The checks that were cut short. No cache keeps those, as they may go otherwise another day. */
  private readonly cutShort = new Map<string, { tries: number; verdict: Promise<Verdict> }>();

  constructor(id: string, isCareful: boolean) {
    const length = isCareful ? 1 : Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
    this.notes = new CrashNotes(id, isCareful);
    this.workers = Array.from({ length }, () => ({
      runner: createChecker(),
      turn: Promise.resolve(),
    }));
  }

  /** Once `signal` is aborted, these runners never answer. */
  runnersFor(signal: AbortSignal): Runner[] {
    return this.workers.map((worker) => ({
      ...worker.runner,
      check: async (...asked) => {
        const verdict =
          this.earlier(asked) ?? worker.turn.then(() => this.check(worker.runner, asked, signal));
        worker.turn = Promise.allSettled([worker.turn, verdict]);
        await verdict.catch(() => {});
        return signal.aborted ? never() : verdict;
      },
    }));
  }

  /** Gives the files that were cut short another chance. */
  forgive(): void {
    this.cutShort.clear();
  }

  /** Ends the Workers, and gives their memory back. A later check starts them again. */
  close(): void {
    for (const { runner } of this.workers) runner.close();
    this.notes.close();
  }

  /** The grader gives a file that hangs a second try, but marking again must not give it a third. */
  private earlier(asked: Parameters<Runner['check']>): Promise<Verdict> | undefined {
    const found = this.cutShort.size > 0 ? this.cutShort.get(keyOf(asked)) : undefined;
    return found && found.tries >= 2 ? found.verdict : undefined;
  }

  private async check(
    runner: Runner,
    asked: Parameters<Runner['check']>,
    signal: AbortSignal,
  ): Promise<Verdict> {
    signal.throwIfAborted();
    const [, source] = asked;
    const verdict = this.notes.around('text' in source ? source.text : '', () =>
      runner.check(...asked),
    );
    const kind = await verdict.then(
      ({ fault }) => fault?.kind ?? 'load',
      () => 'crash',
    );
    if (kind !== 'load' && !signal.aborted) {
      const tries = kind === 'runaway' ? 2 : (this.cutShort.get(keyOf(asked))?.tries ?? 0) + 1;
      this.cutShort.set(keyOf(asked), { tries, verdict });
    }
    return verdict;
  }
}

const keyOf = ([work, source, against]: Parameters<Runner['check']>): string =>
  JSON.stringify([work.id, source, against]);
