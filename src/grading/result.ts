import type { Manifest } from '../workspace/handin.ts';
import type { HandQuestion } from './by-hand/marked-work.ts';
import type { Copy } from './copies/copies.ts';
import type { Student } from './intake/student.ts';
import type { ExtraMark, GridCell } from './marking/for-report.ts';
import type { Mark } from './marking/mark.ts';
import type { Rubric } from './marking/rubric.ts';
import type { Matching } from './who/match.ts';

/** The little that is kept of a student once their feedback is written. */
export interface Row {
  student: Student;
  manifest?: Manifest;
  total: number;
  /** True if it is not known which upload to grade, so the total must not go to a gradebook. */
  isInDoubt?: boolean;
  /** True if the total is 0 because no file of work was found, as in a Word file. */
  hasNoWork?: boolean;
  /** In the order of the rubric's steps. */
  cells: GridCell[];
  /** Hunts and own features, whether or not they are among the rubric's steps. */
  extras: ExtraMark[];
  notes: string[];
  /** What the instructor gave by hand for the whole. */
  byHand?: Mark['byHand'];
  /** The marks by hand whose work or steps have changed. */
  toCheck?: HandQuestion[];
}

export interface ClassResult {
  rubric: Rubric;
  rows: Row[];
  copies: Copy[];
  /** Set if there was a class list. */
  matching?: Matching;
  /** About marks by hand whose work or steps have changed. */
  handQuestions: string[];
  /** About the run or the tests, not about a student. */
  warnings: string[];
}

/** Everything about one student that the instructor should look at, one line each. */
export function troublesOf({ notes, cells }: Row, { steps }: Rubric): string[] {
  const problems = cells.flatMap(({ problem }, at) =>
    problem ? `${steps[at].id}: ${problem}` : [],
  );
  return [...notes, ...problems];
}
