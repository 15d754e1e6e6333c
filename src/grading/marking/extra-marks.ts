// Marks for a student's work beyond the steps. Each kind of work says how it is checked and marked.
import type { Runner } from '../../checker/runner.ts';
import type { Verdict } from '../../checker/verdict.ts';
import { wholeOf, type Work } from '../../course/work.ts';
import { describeFault } from '../../rules/fault.ts';
import type { Source } from '../../sandbox/types.ts';
import { checkingOf, checkWith, isUntouched } from '../../workspace/files.ts';
import type { ByShare, Marking } from '../../workspace/kind.ts';
import { kindOf, workOfFile } from '../../workspace/kinds.ts';
import type { Store } from '../../workspace/store.ts';
import type { SentFile, Submission } from '../intake/submission.ts';
import { CRASH, type Invented, type Mark, type MarkedTest } from './mark.ts';
import { round } from './rubric.ts';

/** What a file is checked with. */
interface Tools {
  store: Store;
  runner: Runner;
}

const testsIn = ({ tests }: Verdict): MarkedTest[] =>
  tests.map(({ name, failure }) => ({ name, failure, isFree: false }));

const extrasSentIn = ({ extraFiles }: Submission): Work[] =>
  extraFiles.flatMap((file) => workOfFile(file) ?? []);

/** Checks a piece as its kind says, on the files that this student sent. `undefined` is a crash. */
function check(work: Work, { work: sent }: Submission, tools: Tools): Promise<Verdict | undefined> {
  const read = ({ id }: Work): Source => {
    const file = sent.get(id) ?? { problem: 'This file was not handed in.' };
    return 'text' in file ? { text: file.text } : { problem: file.problem };
  };
  return checkWith(work, checkingOf(tools.store, tools.runner, read)).catch(() => undefined);
}

async function markByShare(
  nothing: Mark,
  work: Work,
  marking: ByShare,
  submission: Submission,
  tools: Tools,
): Promise<Mark> {
  const { work: file, worth } = nothing;
  if (!file) return nothing;
  if ('problem' in file) return { ...nothing, outcome: 'refused', problem: file.problem };
  if (isUntouched(tools.store, work, file.text)) return { ...nothing, outcome: 'not-started' };
  const verdict = await check(work, submission, tools);
  if (!verdict) return { ...nothing, outcome: 'stopped', problem: CRASH };
  const { fault, status, summary } = verdict;
  if (fault) {
    const outcome = fault.kind === 'timeout' || fault.kind === 'runaway' ? 'stopped' : 'broken';
    return { ...nothing, outcome, problem: describeFault(fault) };
  }
  const points = round(worth * marking.shareOf(verdict));
  const findings = marking.findingsIn?.(verdict, work, tools.store);
  return { ...nothing, outcome: status, summary, findings, tests: testsIn(verdict), points };
}

async function shownToInstructor(
  work: Work,
  submission: Submission,
  tools: Tools,
): Promise<Invented> {
  const files = extrasSentIn(submission)
    .filter((it) => wholeOf(it).id === work.id)
    .sort((a, b) => Number(Boolean(a.partOf)) - Number(Boolean(b.partOf)))
    .map(({ id }) => submission.work.get(id) as SentFile);
  const [code] = files;
  const shown = { flag: work.id, files, tests: [] };
  if ('problem' in code) return { ...shown, problem: code.problem };
  const verdict = await check(work, submission, tools);
  if (!verdict || verdict.fault)
    return { ...shown, problem: verdict?.fault ? describeFault(verdict.fault) : CRASH };
  return {
    ...shown,
    tests: testsIn(verdict),
    isUnchanged: isUntouched(tools.store, work, code.text),
  };
}

/** These pieces earn points only from the instructor, who is shown their code and results. */
async function showForHandMark(
  nothing: Mark,
  most: number,
  submission: Submission,
  tools: Tools,
): Promise<Mark> {
  const pieces = extrasSentIn(submission)
    .filter((it) => kindOf(it) === nothing.step.kind && !it.partOf)
    .filter(({ id }) => hasCode(submission.work.get(id)))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const inventions: Invented[] = [];
  for (const work of pieces.slice(0, most))
    inventions.push(await shownToInstructor(work, submission, tools));
  if (inventions.length === 0) return nothing;
  return {
    ...nothing,
    outcome: inventions.every((it) => it.isUnchanged) ? 'not-started' : 'unmarked',
    problem: pieces.length > most ? `Only the first ${most} are shown.` : undefined,
    inventions,
  };
}

const hasCode = (file?: SentFile): boolean => !(file && 'text' in file && file.text === '');

/** `nothing` is the mark before any file is looked at. */
export function markExtra(nothing: Mark, submission: Submission, tools: Tools): Promise<Mark> {
  const { step } = nothing;
  const marking = step.kind.marking as Marking;
  return 'byHand' in marking
    ? showForHandMark(nothing, marking.byHand.most, submission, tools)
    : markByShare(nothing, step.work as Work, marking, submission, tools);
}
