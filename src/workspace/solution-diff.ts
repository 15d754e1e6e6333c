import { diffLines } from 'diff';
import { InputError } from '../base/input-error.ts';
import { withoutMarkers } from '../course/starter.ts';
import type { Work } from '../course/work.ts';
import { readExercise } from './files.ts';
import { isHandout } from './handout-starters.ts';
import { projectText, type Store } from './store.ts';

export interface DiffLine {
  side: 'both' | 'yours' | 'other';
  text: string;
}

export function checkDiffIsOn(store: Store): void {
  if (isHandout(store))
    throw new InputError('diff is off in this copy, which has no solutions to show.');
}

/** The student's file against the solution, line by line. It changes nothing. */
export function solutionDiff(store: Store, work: Work): DiffLine[] {
  checkDiffIsOn(store);
  const { solution } = work.files;
  if (!solution) throw new InputError(`${work.id} is your own, and has no solution.`);
  const source = readExercise(store, work);
  if ('problem' in source) throw new InputError(`${work.files.exercise}: ${source.problem}`);
  return differences(source.text, withoutMarkers(projectText(store, solution)));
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
