import { diffLines } from 'diff';
import { InputError } from '../base/input-error.ts';
import type { Step } from '../course/catalogue.ts';
import { withoutMarkers } from '../course/starter.ts';
import { isHandout, readExercise } from './files.ts';
import { projectText, type Store } from './store.ts';

export interface DiffLine {
  side: 'both' | 'yours' | 'other';
  text: string;
}

export const hasSolution = ({ kind }: Step): boolean => !kind || kind === 'repair';

export function checkDiffIsOn(store: Store): void {
  if (isHandout(store))
    throw new InputError('diff is off in this copy, which has no solutions to show.');
}

/** The student's file against the solution, line by line. It changes nothing. */
export function solutionDiff(store: Store, step: Step): DiffLine[] {
  checkDiffIsOn(store);
  if (!hasSolution(step)) throw new InputError(`${step.id} is your own, and has no solution.`);
  const source = readExercise(store, step);
  if ('problem' in source) throw new InputError(`${step.files.exercise}: ${source.problem}`);
  return differences(source.text, withoutMarkers(projectText(store, step.files.solution)));
}

export function differences(yours: string, other: string): DiffLine[] {
  return diffLines(`${yours.trimEnd()}\n`, `${other.trimEnd()}\n`).flatMap(
    ({ added, removed, value }) =>
      value
        .replace(/\n$/, '')
        .split('\n')
        .map((text): DiffLine => ({ side: added ? 'other' : removed ? 'yours' : 'both', text })),
  );
}
