// Choosing, ordering and grouping a plan's steps. Each function gives a new plan.
import { steps } from '../../course/catalogue.ts';
import { stepZeroOf } from '../../course/course-order.ts';
import type { Step } from '../../course/work.ts';
import { EXTRAS } from '../../grading/marking/rubric.ts';
import { stepsOf, type Plan, type PlannedLesson } from './plan.ts';

/** The index of a lesson, or the steps that are in no lesson. */
export type Place = number | 'others';

export const stepsAt = (plan: Plan, place: Place): Step[] =>
  place === 'others' ? plan.others : plan.lessons[place].steps;

export function placeOf(plan: Plan, step: Step): Place | undefined {
  if (plan.others.includes(step)) return 'others';
  const at = plan.lessons.findIndex((lesson) => lesson.steps.includes(step));
  return at < 0 ? undefined : at;
}

export function withLesson(plan: Plan, at: number, changes: Partial<PlannedLesson>): Plan {
  const lessons = plan.lessons.map((it, index) => (index === at ? { ...it, ...changes } : it));
  return { ...plan, lessons };
}

function withStepsAt(plan: Plan, place: Place, list: Step[]): Plan {
  return place === 'others'
    ? { ...plan, others: steps.filter((step) => list.includes(step)) }
    : withLesson(plan, place, { steps: list });
}

function without(plan: Plan, leaving: Step[]): Plan {
  const kept = (list: Step[]): Step[] => list.filter((step) => !leaving.includes(step));
  const lessons = plan.lessons.map((lesson) => ({ ...lesson, steps: kept(lesson.steps) }));
  return { ...plan, lessons, others: kept(plan.others) };
}

function inserted(plan: Plan, coming: Step[], place: Place, before?: Step): Plan {
  const rest = without(plan, coming);
  const list = [...stepsAt(rest, place)];
  list.splice(before && list.includes(before) ? list.indexOf(before) : list.length, 0, ...coming);
  return withStepsAt(rest, place, list);
}

/** A game's step 0 is in the course whenever another of its steps is, and comes before them all. */
function withStepZeros(plan: Plan): Plan {
  return steps
    .filter(({ feature }) => feature.given)
    .reduce((soFar, zero) => {
      const ofGame = stepsOf(soFar).filter((step) => stepZeroOf(step) === zero);
      const first = ofGame.find((step) => step !== zero);
      if (!first) return without(soFar, [zero]);
      return ofGame[0] === zero
        ? soFar
        : inserted(soFar, [zero], placeOf(soFar, first) as Place, first);
    }, plan);
}

/** Puts steps at a place, wherever they were: before the step `before`, or else at the end. */
export function withStepsIn(plan: Plan, coming: Step[], place: Place, before?: Step): Plan {
  return withStepZeros(inserted(plan, coming, place, before));
}

/** Work that goes with a step, such as its bug hunt, leaves too, so that nobody is marked on what they lack. */
export function withoutSteps(plan: Plan, leaving: Step[]): Plan {
  const points = { ...plan.points };
  for (const { id, work } of EXTRAS)
    if (work?.step && leaving.includes(work.step)) delete points[id];
  return withStepZeros({ ...without(plan, leaving), points });
}

/** Moves a lesson's step by one, into the next lesson if need be. `undefined` if it cannot move. */
export function withStepMoved(plan: Plan, step: Step, by: -1 | 1): Plan | undefined {
  const place = placeOf(plan, step);
  if (typeof place !== 'number') return undefined;
  // A step 0 is not counted, as it finds its own place.
  const list = stepsAt(plan, place).filter(({ feature }) => !feature.given);
  const at = list.indexOf(step);
  if (list[at + by]) return withStepsIn(plan, [step], place, list[by < 0 ? at - 1 : at + 2]);
  const next = plan.lessons[place + by];
  return next && withStepsIn(plan, [step], place + by, by > 0 ? next.steps[0] : undefined);
}

export function withNewLesson(plan: Plan): Plan {
  return { ...plan, lessons: [...plan.lessons, { title: '', steps: [], end: '' }] };
}

export function withLessonMoved(plan: Plan, at: number, by: -1 | 1): Plan | undefined {
  if (!plan.lessons[at + by]) return undefined;
  const lessons = [...plan.lessons];
  lessons.splice(at + by, 0, ...lessons.splice(at, 1));
  return withStepZeros({ ...plan, lessons });
}

/** The lesson's steps stay in the course, in no lesson. */
export function withoutLesson(plan: Plan, at: number): Plan {
  const emptied = inserted(plan, plan.lessons[at].steps, 'others');
  return withStepZeros({ ...emptied, lessons: emptied.lessons.filter((_, index) => index !== at) });
}
