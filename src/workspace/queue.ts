import type { Runner } from '../checker/runner.ts';
import type { Verdict } from '../checker/verdict.ts';
import { isStep, wholeOf, type Work } from '../course/work.ts';
import type { Source } from '../sandbox/types.ts';
import { checkExercise, isSameSource, readExercise, verdictOfPart } from './files.ts';
import { keepIfPassed } from './history.ts';
import { catalogueIn, extrasIn, workFiles, workOfFile } from './kinds.ts';
import type { Store } from './store.ts';

/** One version of a file, with its verdict. It is worked out from the file's content, and never stored. */
export interface CheckedFile {
  verdict: Verdict;
  source: Source;
  /** Differs for each version of the file. */
  revision: number;
}

export interface QueueOptions {
  store: Store;
  runner: Runner;
  /** The work to check at once. The rest waits for a change, or to be asked for. */
  atFirst: Work[];
  /** True while changes to a file should wait for `check`. */
  isPutOff?(this: void, work: Work): boolean;
  onChecking?(this: void, work: Work): void;
  onChecked(this: void, work: Work, checked: CheckedFile): void;
}

/** Keeps every verdict true to its file, and each version that passes in the file's history. */
export interface Queue {
  /** Resolves when the work in `atFirst` has been checked. */
  ready: Promise<void>;
  /** Checks a piece of work next, even if its file is as it was. */
  check(work: Work): void;
}

const wholesOf = (list: Work[]): Work[] => [
  ...new Map(list.map(wholeOf).map((it) => [it.id, it])).values(),
];

export function openQueue(options: QueueOptions): Queue {
  const { store, runner, atFirst, isPutOff, onChecking, onChecked } = options;
  let waiting = wholesOf(atFirst);
  let revision = 0;
  let isWorking = false;
  /** By id: the version of each file that was last checked, or that was there at the start. */
  const seen = new Map(catalogueIn(store).work.map((it) => [it.id, readExercise(store, it)]));

  const withParts = (whole: Work): Work[] => [
    whole,
    ...(isStep(whole) ? [] : extrasIn(store).filter(({ partOf }) => partOf?.id === whole.id)),
  ];

  async function verdictOn(whole: Work): Promise<Verdict> {
    try {
      return await checkExercise(store, runner, whole);
    } catch (error) {
      const failure = { message: (error as Error).message };
      const tests = [{ name: 'the tests run', failure, log: [] }];
      return { step: whole.id, status: 'failed', tests, fault: { kind: 'load', ...failure } };
    }
  }

  async function checkWhole(whole: Work): Promise<void> {
    const files = withParts(whole).map((work) => ({ work, source: readExercise(store, work) }));
    for (const { work, source } of files) seen.set(work.id, source);
    const verdict = await verdictOn(whole);
    // If a file has changed again meanwhile, only its last version's verdict is worth showing.
    const changed = files.find(
      ({ work, source }) => !isSameSource(source, readExercise(store, work)),
    );
    if (changed) return void seen.delete(changed.work.id);
    for (const { work, source } of files) {
      const ofFile = work.partOf ? verdictOfPart(work, verdict) : verdict;
      keepIfPassed(store, work, ofFile, source);
      onChecked(work, { verdict: ofFile, source, revision: ++revision });
    }
  }

  async function checkWaiting(): Promise<void> {
    if (isWorking) return;
    isWorking = true;
    for (let whole = waiting.shift(); whole; whole = waiting.shift()) await checkWhole(whole);
    isWorking = false;
  }

  function check(work: Work): void {
    for (const it of withParts(wholeOf(work))) onChecking?.(it);
    waiting = wholesOf([work, ...waiting]);
    void checkWaiting();
  }

  store.watch(
    () => workFiles(store),
    (file) => {
      const work = workOfFile(file) as Work;
      if (!isPutOff?.(work) && !isSameSource(seen.get(work.id), readExercise(store, work)))
        check(work);
    },
  );

  return { ready: checkWaiting(), check };
}
