import type { Verdict } from '../checker/verdict.ts';
import type { Step } from '../course/catalogue.ts';
import { readExercise } from '../node/project.ts';
import type { Runner } from '../node/runner.ts';
import { typeErrors } from '../node/type-errors.ts';
import { stepReport } from './report.ts';

/** Checks one file, and writes the full report on it. */
export async function checkAndReport(
  runner: Runner,
  step: Step,
  file = step.files.exercise,
): Promise<{ verdict: Verdict; report: string }> {
  const source = readExercise(step, file);
  const verdict = await runner.check(step, source);
  const types =
    verdict.status === 'failed' && 'text' in source ? await typeErrors(step, source.text) : [];
  return { verdict, report: stepReport(step, verdict, file, types) };
}
