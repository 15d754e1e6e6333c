// How long a course takes. docs/teaching.md gives the same estimates.
import { catalogueWith } from '../../course/catalogue.ts';
import { withPath } from '../../course/path.ts';
import type { Settings } from '../../course/settings.ts';
import type { Step, Work } from '../../course/work.ts';
import { EXTRAS, sum, type Graded } from '../../grading/marking/rubric.ts';
import { warmUps } from '../../kinds/warm-up/warm-ups.ts';
import { kindOf } from '../../workspace/kinds.ts';

const OWN_FEATURE_MINUTES = 25;

/** The warm-ups that a course puts before these steps. They move when the order of steps does. */
export function warmUpsBefore(steps: Step[], settings: Settings): Work[] {
  const { work } = withPath(catalogueWith(warmUps()), settings);
  return work.filter(({ leadsTo }) => leadsTo && steps.includes(leadsTo));
}

/** For the steps and their warm-ups. */
export function minutesFor(steps: Step[], settings: Settings): number {
  return sum([...steps, ...warmUpsBefore(steps, settings)].map(({ feature }) => feature.minutes));
}

export const minutesForExtra = ({ work }: Graded): number =>
  work ? (kindOf(work).minutes ?? work.feature.minutes) : OWN_FEATURE_MINUTES;

/** The hunts and own features that the course gives points for. */
export const markedExtras = ({ points }: Settings): Graded[] =>
  EXTRAS.filter(({ id }) => points[id] > 0);

export function pointsFor(steps: Step[], { points }: Settings): number {
  return sum(steps.filter(({ feature }) => !feature.given).map(({ id }) => points[id]));
}

/** Such as `42 min` or `2 h 24 min`. */
export function timeInWords(minutes: number): string {
  if (minutes < 120) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ''}`;
}
