import type { Verdict } from '../checker/verdict.ts';
import type { Step } from '../course/catalogue.ts';
import type { Failure } from '../kit/failure.ts';
import { createRunner, type Runner } from '../node/runner.ts';
import { describeFault } from '../rules/fault.ts';
import { pointsFor, type Rubric } from './rubric.ts';
import { isUntouched } from './starters.ts';
import type { Submission, Work } from './submission.ts';

export const OUTCOMES = {
  passed: 'passed',
  failed: 'some tests fail',
  broken: 'does not run',
  stopped: 'was stopped',
  refused: 'not graded',
  'not-started': 'not started',
  missing: 'no file',
};

export interface MarkedTest {
  name: string;
  /** It passes with no work done, so it earns nothing. */
  isFree: boolean;
  failure?: Failure;
}

/** One student's result for one step. */
export interface Mark {
  step: Step;
  outcome: keyof typeof OUTCOMES;
  points: number;
  worth: number;
  /** Empty when the tests never got to try the file. */
  tests: MarkedTest[];
  /** Why the file was refused, does not run, or was stopped. */
  problem?: string;
  work?: Work;
}

/** Marks one student, in a process that no other student's code ever enters. */
export async function markSubmission(
  { work }: Submission,
  rubric: Rubric,
  nodeOptions: string[],
): Promise<Mark[]> {
  let runner: Runner | undefined;

  async function check(step: Step, text: string): Promise<Verdict | undefined> {
    // One of the student's earlier files may have damaged the process, so a new one tries again.
    for (let attempt = 0; attempt < 2; attempt++) {
      try {
        return await (runner ??= createRunner(nodeOptions)).check(step, { text });
      } catch {
        runner?.close();
      }
    }
    return undefined;
  }

  async function mark(step: Step, file: Work | undefined): Promise<Mark> {
    const nothing = { step, points: 0, worth: rubric.points[step.id], tests: [], work: file };
    if (!file) return { ...nothing, outcome: 'missing' };
    if ('problem' in file) return { ...nothing, outcome: 'refused', problem: file.problem };
    if (isUntouched(step, file.text)) return { ...nothing, outcome: 'not-started' };

    // Tests that cannot run even on the starter are the instructor's to mend: that ends the run.
    const [verdict, free] = await Promise.all([check(step, file.text), rubric.freeTests(step)]);
    if (verdict?.tests.length !== free.length) {
      return { ...nothing, outcome: 'stopped', problem: 'This file made the checker crash.' };
    }
    const tests = verdict.tests.map(({ name, failure }, at) => ({
      name,
      failure,
      isFree: free[at],
    }));
    const results = tests.map(({ isFree, failure }) => ({ isFree, isPassed: !failure }));
    const fault =
      verdict.fault ?? tests.map((it) => it.failure?.fault).find((it) => it?.kind === 'runaway');
    const marked = { ...nothing, tests, points: pointsFor(nothing.worth, results) };
    if (!fault)
      return { ...marked, outcome: results.every((it) => it.isPassed) ? 'passed' : 'failed' };
    const problem = describeFault(fault);
    const outcome = fault.kind === 'runaway' ? 'stopped' : 'broken';
    const isUntried = verdict.fault && results.every((it) => !it.isPassed);
    return { ...(isUntried ? nothing : marked), outcome, problem };
  }

  try {
    const marks: Mark[] = [];
    for (const step of rubric.steps) marks.push(await mark(step, work.get(step.id)));
    return marks;
  } finally {
    runner?.close();
  }
}
