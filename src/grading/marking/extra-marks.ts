// Marks for a student's hunts and own features.
import type { Runner } from '../../checker/runner.ts';
import { caughtOf, type Verdict } from '../../checker/verdict.ts';
import type { Step } from '../../course/catalogue.ts';
import { OWN_FOLDER, stepOfFile, testsOf } from '../../course/inventions.ts';
import { disk } from '../../node/disk.ts';
import { describeFault } from '../../rules/fault.ts';
import { MOST_INVENTIONS } from '../../kinds/invention/inventing.ts';
import { checkExercise, isUntouched } from '../../workspace/files.ts';
import { CRASH, type Invented, type Mark, type MarkedTest } from './mark.ts';
import { ownFeatures, round } from './rubric.ts';
import type { Submission, Work } from '../intake/submission.ts';

const testsIn = ({ tests }: Verdict): MarkedTest[] =>
  tests.map(({ name, failure }) => ({ name, failure, isFree: false }));

/** Its points are shared among its bugs. */
async function markHunt(nothing: Mark, runner: Runner): Promise<Mark> {
  const { step, work, worth } = nothing;
  if (!work) return nothing;
  if ('problem' in work) return { ...nothing, outcome: 'refused', problem: work.problem };
  if (isUntouched(disk, step, work.text)) return { ...nothing, outcome: 'not-started' };
  const verdict = await checkExercise(disk, runner, step, { text: work.text }).catch(
    () => undefined,
  );
  if (!verdict?.catches) return { ...nothing, outcome: 'stopped', problem: CRASH };
  const { fault, catches, status } = verdict;
  if (fault) {
    const outcome = fault.kind === 'timeout' || fault.kind === 'runaway' ? 'stopped' : 'broken';
    return { ...nothing, outcome, problem: describeFault(fault) };
  }
  return {
    ...nothing,
    outcome: status,
    summary: caughtOf(verdict),
    tests: testsIn(verdict),
    points: round((worth * catches.filter(Boolean).length) / catches.length),
  };
}

async function inventedBy(step: Step, { work }: Submission, runner: Runner): Promise<Invented> {
  const [code, written] = [work.get(step.id) as Work, work.get(testsOf(step).id)];
  const shown = { flag: step.flag, files: written ? [code, written] : [code], tests: [] };
  if ('problem' in code) return { ...shown, problem: code.problem };
  const tests = written ?? { problem: 'This file was not handed in.' };
  const verdict = await runner
    .check(step, { text: code.text }, { written: 'text' in tests ? { text: tests.text } : tests })
    .catch(() => undefined);
  if (!verdict || verdict.fault)
    return { ...shown, problem: verdict?.fault ? describeFault(verdict.fault) : CRASH };
  return { ...shown, tests: testsIn(verdict), isUnchanged: isUntouched(disk, step, code.text) };
}

/** A student's own tests prove only what the student chose, so these earn points only by hand. */
async function markInventions(
  nothing: Mark,
  submission: Submission,
  runner: Runner,
): Promise<Mark> {
  const steps = [...submission.work.keys()]
    .sort()
    .flatMap((id) => stepOfFile(`${OWN_FOLDER}/${id}.ts`) ?? [])
    .filter(({ kind, id }) => kind === 'invention' && hasCode(submission.work.get(id)));
  const inventions: Invented[] = [];
  for (const step of steps.slice(0, MOST_INVENTIONS))
    inventions.push(await inventedBy(step, submission, runner));
  if (inventions.length === 0) return nothing;
  const isSound = inventions.every((it) => !it.problem && it.tests.every((test) => !test.failure));
  return {
    ...nothing,
    outcome: isSound ? 'passed' : 'failed',
    problem:
      steps.length > MOST_INVENTIONS ? `Only the first ${MOST_INVENTIONS} are shown.` : undefined,
    inventions,
  };
}

const hasCode = (work?: Work): boolean => !(work && 'text' in work && work.text === '');

export function markExtra(
  step: Step,
  worth: number,
  submission: Submission,
  runner: Runner,
): Promise<Mark> {
  const work = submission.work.get(step.id);
  const nothing: Mark = { step, worth, work, outcome: 'missing', points: 0, tests: [] };
  return step === ownFeatures
    ? markInventions(nothing, submission, runner)
    : markHunt(nothing, runner);
}
