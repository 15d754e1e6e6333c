// What the grader needs from wherever it runs: a command on a disk, or a page.
import type { Runner } from '../checker/runner.ts';
import type { Edition } from '../workspace/edition.ts';
import type { Store } from '../workspace/store.ts';
import type { Mark } from './marking/mark.ts';
import type { Materials } from './marking/materials.ts';
import type { Plan } from './plan.ts';
import type { Row } from './result.ts';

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
  onStart?(plan: Plan): void;
  /** `marks` has the student's files and tests, which the grader itself does not keep. */
  onRow?(row: Row, marks: Mark[]): void;
  /** Leaves the feedback pages and the report empty, for a host that wants only the marks for now. */
  skipsPages?: boolean;
  /** Once it is aborted, no further student is begun. */
  signal?: AbortSignal;
}
