// Chooses what a student should fix first: what earns most for the least work.
import { isBegun, type Mark } from './mark.ts';
import { stepOf } from './rubric.ts';

const MOST_THINGS = 3;
/** How much work each kind of fix is taken to be. */
const EFFORT = { triedRepair: 1, nearlyRight: 4, begun: 8 };

function gainForEffort(mark: Mark): number {
  const { points, worth, ifRepaired, problem, cause } = mark;
  if (ifRepaired !== undefined && ifRepaired > points)
    return (ifRepaired - points) / EFFORT.triedRepair;
  // Steps that are not begun come last, and stay in the order of the course.
  if (!isBegun(mark)) return 0;
  const isNearlyRight = Boolean(problem ?? cause) || points >= worth / 2;
  return (worth - points) / (isNearlyRight ? EFFORT.nearlyRight : EFFORT.begun);
}

/**
 * Up to three marks that lost points, in the order given. Later steps are worth more and build on
 * earlier ones, so of the work after the last step that passes, only the first few steps are
 * candidates, and any that has a tried repair.
 */
export function fixFirst(marks: Mark[]): Mark[] {
  const lastPassed = marks.findLastIndex(
    ({ step, outcome }) => stepOf(step) && outcome === 'passed',
  );
  const unfinished = marks.filter(
    ({ step, outcome, points, worth }) => step.work && outcome !== 'passed' && points < worth,
  );
  const tooFar = unfinished
    .filter((mark) => isBegun(mark) && marks.indexOf(mark) > lastPassed)
    .slice(MOST_THINGS);
  const chosen = unfinished
    .filter((mark) => mark.ifRepaired !== undefined || !tooFar.includes(mark))
    .sort((a, b) => gainForEffort(b) - gainForEffort(a))
    .slice(0, MOST_THINGS);
  return marks.filter((mark) => chosen.includes(mark));
}
