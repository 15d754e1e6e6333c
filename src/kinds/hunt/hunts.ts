// In a bug hunt, the student writes the tests: examples that a step's wrong answers fail.
import type { Verdict } from '../../checker/verdict.ts';
import { steps } from '../../course/catalogue.ts';
import type { Step, Work } from '../../course/work.ts';
import type { Failure } from '../../kit/failure.ts';

export const HUNTS_FOLDER = 'exercises/hunts';

export interface Hunt extends Work {
  step: Step;
}

export const hunts: Hunt[] = steps
  .filter(({ feature }) => feature.hasHunt)
  .map((step) => ({
    kind: 'hunt',
    holds: 'tests',
    id: `hunt${step.urlName}`,
    urlName: `hunt${step.urlName}`,
    heading: `Bug hunt ${step.number}`,
    track: step.track,
    flag: step.flag,
    feature: step.feature,
    step,
    files: {
      exercise: `${HUNTS_FOLDER}/${step.slug}.test.ts`,
      lesson: `features/${step.track.name}/hunts/lesson.md`,
    },
  }));

export const huntOf = ({ id }: Work): Hunt | undefined => hunts.find(({ step }) => step.id === id);

/** What a bug did, in the first true example that caught it. */
export interface Catch {
  by: string;
  failure: Failure;
}

/** Each of a hunt's bugs, with `null` for one that got away. */
export const catchesIn = ({ found = [] }: Verdict): (Catch | null)[] => found as (Catch | null)[];
