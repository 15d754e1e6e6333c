// What the grader needs from wherever it runs: a command on a disk, or a page.
import type { Runner } from '../checker/runner.ts';
import type { Edition } from '../workspace/edition.ts';
import type { Store } from '../workspace/store.ts';
import type { Student } from './intake/student.ts';
import type { Materials } from './marking/materials.ts';
import type { Rubric } from './marking/rubric.ts';
import type { Row } from './result.ts';
import type { Matching } from './who/match.ts';

export interface Host extends Materials {
  /** Which handout the teacher's copy of the course makes. */
  edition: Edition;
  /** One for each core, with the hidden tests. The host closes them. */
  runners: Runner[];
  /** The folder of grades, by the names in file-names.ts. It keeps the teacher's files between runs. */
  out: Pick<Store, 'read' | 'write'>;
  /** What the host has to say in the report. Read when the last student is marked. */
  warnings?: string[];
  /** Called when all input has been read and found sound, and before anything is written. */
  onStart?(start: { students: Student[]; rubric: Rubric; matching?: Matching }): void;
  onRow?(row: Row): void;
  /** Once it is aborted, no further student is begun. */
  signal?: AbortSignal;
}
