// A piece of work is one file that a student edits. Each folder of src/kinds describes one kind.
import type { Feature } from '../rules/feature.ts';
import type { Track } from '../rules/track-type.ts';

/** What the sandbox must know of a student's file, to compile and run it. */
export interface Exercise {
  track: Track;
  /** The flag and the feature that the file plays or, if the file holds tests, that it tests. */
  flag: string;
  feature: Feature;
  /**
   * `hooks`: the functions that `feature` lists. `feature`: a feature that describes itself, and
   * its functions. `tests`: tests of that flag.
   */
  holds: 'hooks' | 'feature' | 'tests';
  files: { exercise: string };
}

export interface Work extends Exercise {
  /** The name of its folder in src/kinds. */
  kind: string;
  /** Its name in commands and in stored files, such as `step7`. It never changes. */
  id: string;
  /** What follows `?step=` in a URL, such as `7`. */
  urlName: string;
  /** What stands before its title, such as `Step 7`. */
  heading: string;
  /** Paths from the project's root, with forward slashes. `exercise` is the student's file. */
  files: { exercise: string; lesson?: string; test?: string; solution?: string };
  /** The step of the course that this goes with, as a bug hunt goes with the step that it hunts. */
  step?: Step;
  /** Set on work that prepares for steps, as a warm-up does: the flags of the steps that need it. */
  neededBy?: string[];
  /** Of such work, once `withPath` has placed it: the first of those steps in the course. */
  leadsTo?: Step;
  /** Set on a second file of other work, such as an invention's tests. The two are checked together. */
  partOf?: Work;
}

export interface Step extends Work {
  kind: 'step';
  number: number;
  /** Such as `07-wraparound`: the name that its files share. */
  slug: string;
  files: Required<Work['files']>;
}

export const isStep = (work: Work): work is Step => work.kind === 'step';

/** The work that a file is a part of, which for most files is their own. */
export const wholeOf = (work: Work): Work => work.partOf ?? work;

/** The work whose file plays in the game while `open` is in the editor. Tests alone play nothing. */
export function playedFor(open: Work): Work | undefined {
  return wholeOf(open).holds === 'tests' ? undefined : wholeOf(open);
}
