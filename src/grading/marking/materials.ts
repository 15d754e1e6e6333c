import type { TypeProblem } from '../../checker/type-advice.ts';
import type { Step } from '../../course/work.ts';
import type { Store } from '../../workspace/store.ts';
import type { Cache } from '../cache.ts';

/** What marking, feedback and the search for copies need from wherever they run. */
export interface Materials {
  /** The teacher's copy of the course. */
  store: Store;
  cache: Cache;
  /** A step's solution as a handout carries it. */
  minifiedSolution(this: void, step: Step): Promise<string>;
  /**
   * What TypeScript finds in each file, in the order given. No file may affect what is found in
   * another. Without this, or if it rejects, feedback has none of TypeScript's advice.
   */
  typeProblems?(this: void, files: { work: Step; text: string }[]): Promise<TypeProblem[][]>;
}
