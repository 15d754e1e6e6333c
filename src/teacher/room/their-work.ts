// Follows one student's files, and runs the one that is being looked at in this page's own sandbox.
import { sleep } from '../../base/sleep.ts';
import { decodeText } from '../../base/text.ts';
import { checker } from '../../browser/checker.ts';
import type { Verdict } from '../../checker/verdict.ts';
import { pathThrough, withPath } from '../../course/path.ts';
import type { Work } from '../../course/work.ts';
import { causeInWords, CRASH, type Mark } from '../../grading/marking/mark.ts';
import { gradedWork } from '../../grading/marking/rubric.ts';
import { describeFault } from '../../rules/fault.ts';
import { checkExercise, readExercise } from '../../workspace/files.ts';
import { catalogueIn } from '../../workspace/kinds.ts';
import { fromBase64 } from '../../workspace/protocol.ts';
import type { Store } from '../../workspace/store.ts';
import { tryAdvice } from '../../workspace/try-advice.ts';
import { storeOf } from '../store-of.ts';
import { courseFiles, settings } from './course.ts';
import { ask, POLL_MS } from './link.ts';

export interface Looked {
  /** The work that the student has begun, and that which is being looked at. */
  begun: Work[];
  /** In the form that the marking views draw, with no points. Absent if there is no such work. */
  mark?: Mark;
  verdict?: Verdict;
}

async function look(store: Store, work: Work): Promise<Omit<Looked, 'begun'>> {
  const source = readExercise(store, work);
  const file = { path: work.files.exercise, ...source };
  const nothing = { step: gradedWork(work), work: file, points: 0, worth: 0, tests: [] };
  const verdict = await checkExercise(store, checker(), work).catch(() => undefined);
  if (!verdict) return { mark: { ...nothing, outcome: 'stopped', problem: CRASH } };
  const { cause } = await tryAdvice(store, checker(), work, { verdict, source });
  const mark: Mark = {
    ...nothing,
    outcome: verdict.fault ? 'broken' : verdict.status,
    tests: verdict.tests.map(({ name, failure }) => ({ name, failure, isFree: false })),
    problem: verdict.fault && describeFault(verdict.fault),
    cause: cause && causeInWords(cause, verdict),
  };
  return { mark, verdict };
}

/** Calls `show` at first and after each change, until `stop` is aborted. A slow file is never run twice at once. */
export async function followWork(
  student: string,
  id: string | undefined,
  show: (looked: Looked) => void,
  stop: AbortSignal,
): Promise<void> {
  let theirs: Record<string, string> = {};
  for (let since: string | undefined; !stop.aborted; await sleep(POLL_MS)) {
    // The room's own view says when the server is out of reach.
    const news = await ask('teacher/files', { student, since }).catch(() => undefined);
    if (!news || news.revision === since) continue;
    since = news.revision;
    if (news.isWhole) theirs = {};
    for (const [file, content] of Object.entries(news.files)) {
      if (typeof content === 'string') theirs[file] = decodeText(fromBase64(content));
      else delete theirs[file];
    }
    const store = storeOf({ ...courseFiles, ...theirs });
    const catalogue = withPath(catalogueIn(store), settings);
    const begun = [...new Set([...pathThrough(catalogue, settings), ...catalogue.work])].filter(
      (it) => it.id === id || it.files.exercise in theirs,
    );
    const work = begun.find((it) => it.id === id) ?? begun.at(0);
    const looked = { begun, ...(work && (await look(store, work))) };
    if (!stop.aborted) show(looked);
  }
}
