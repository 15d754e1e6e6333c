import type { Judge } from '../judge/judge.ts';
import { readExercise } from '../judge/project.ts';
import { typeErrors } from '../judge/type-errors.ts';
import type { Step } from '../workshop/catalogue.ts';
import type { Verdict } from '../workshop/verdict.ts';
import { stepReport } from './report.ts';

/** Checks one file, and writes the full report on it. */
export async function checkAndReport(
  judge: Judge,
  step: Step,
  file = step.files.exercise,
): Promise<{ verdict: Verdict; report: string }> {
  const source = readExercise(step, file);
  const verdict = await judge.check(step, source);
  const types =
    verdict.status === 'failed' && 'text' in source ? await typeErrors(step, source.text) : [];
  return { verdict, report: stepReport(step, verdict, file, types) };
}
