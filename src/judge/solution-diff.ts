import { diffLines } from 'diff';
import type { Step } from '../workshop/catalogue.ts';
import { InputError } from '../workshop/names.ts';
import type { DiffLine } from '../workshop/protocol.ts';
import { withoutMarkers } from '../workshop/starter.ts';
import { isHandout, readExercise, readText } from './project.ts';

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
