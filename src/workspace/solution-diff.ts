import { diffLines } from 'diff';
import { InputError } from '../base/input-error.ts';
import type { Step } from '../course/catalogue.ts';
import { withoutMarkers } from '../course/starter.ts';
import { isHandout, readExercise, readText } from '../node/project.ts';
import type { DiffLine } from './protocol.ts';

export function checkDiffIsOn(): void {
  if (isHandout())
    throw new InputError('diff is off in this copy, which has no solutions to show.');
}

/** The student's file against the solution, line by line. It changes nothing. */
export function solutionDiff(step: Step): DiffLine[] {
  checkDiffIsOn();
  const source = readExercise(step);
  if ('problem' in source) throw new InputError(`${step.files.exercise}: ${source.problem}`);
  const solution = withoutMarkers(readText(step.files.solution));
  return diffLines(`${source.text.trimEnd()}\n`, solution).flatMap(({ added, removed, value }) =>
    value
      .replace(/\n$/, '')
      .split('\n')
      .map((text): DiffLine => ({ side: added ? 'solution' : removed ? 'yours' : 'both', text })),
  );
}
