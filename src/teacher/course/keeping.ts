// The course in hand, its changes, and where the browser keeps the teacher's courses. Each course
// is kept as its workshop.json, which has a version.
import { batch, signal } from '@preact/signals';
import { InputError } from '../../base/input-error.ts';
import { LocalTexts } from '../../browser/local-texts.ts';
import { copy } from '../copy.ts';
import { planFrom, stepsOf, workshopJsonOf, type Plan } from './plan.ts';

const kept = new LocalTexts('planned', 'courses');
/** Not one of the remembered preferences, which a student's page forgets when its work is cleared. */
const lastOpen = new LocalTexts('planned', 'last-open');

/** What just happened, in a sentence. */
export const news = signal<{ words: string; isWarning?: boolean }>({ words: '' });
/** False while the browser's storage is full or blocked. */
export const isKept = signal(true);
/** The plan as it was before each change, oldest first. */
export const earlierPlans = signal<Plan[]>([]);
/** The field that the last change was typed in. */
let typingIn: string | undefined;

export const tell = (words: string): void => void (news.value = { words });
export const warn = (words: string): void => void (news.value = { words, isWarning: true });

/** A student who looks for missing work sees this name, so it has a date to be known by. */
function newCourseName(): string {
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  return `course-${new Date().toISOString().slice(0, 10)}-${number.toString(36)}`;
}

/** `undefined` if there is none, or if it needs a teacher's page with other steps or a newer format. */
function keptPlan(course: string): Plan | undefined {
  try {
    return planFrom(kept.get(course) ?? '', course);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const keptPlans = (): Plan[] =>
  kept
    .names()
    .sort()
    .flatMap((course) => keptPlan(course) ?? []);

export const newPlan = (): Plan => planFrom('{}', newCourseName());

function firstPlan(): Plan {
  const last = lastOpen.get('course') ?? '';
  const found = keptPlan(last);
  if (found) return found;
  const built = planFrom(copy.files['workshop.json'] ?? '{}', newCourseName());
  if (kept.get(last) === undefined) return keptPlan(built.course) ?? built;
  warn('Your last course needs the teacher’s page that made it. It is still kept for that page.');
  return built.course === last ? newPlan() : built;
}

export const plan = signal(firstPlan());

/** Stores the course in hand. A new course is not stored until it is changed or downloaded. */
export function keep(): void {
  isKept.value = !kept.set(plan.value.course, workshopJsonOf(plan.value));
  lastOpen.set('course', plan.value.course);
}

/** Changes the course, in a way that Undo takes back. */
export function change(next: Plan, words: string): void {
  if (stepsOf(next).every(({ feature }) => feature.given))
    return warn('A course needs at least one step for students to write.');
  typingIn = undefined;
  batch(() => {
    earlierPlans.value = [...earlierPlans.value, plan.value];
    plan.value = next;
    tell(words);
    keep();
  });
}

/** As `change`, but Undo takes back all that was typed in one field together. */
export function type(field: string, next: Plan): void {
  if (field !== typingIn) change(next, '');
  typingIn = field;
  plan.value = next;
  keep();
}

export function undo(): void {
  const last = earlierPlans.value.at(-1);
  if (!last) return;
  typingIn = undefined;
  batch(() => {
    earlierPlans.value = earlierPlans.value.slice(0, -1);
    plan.value = last;
    tell('The last change is undone.');
    keep();
  });
}

/** Opens a course from a file. If this browser kept another version of it, Undo brings that back. */
export function open(opened: Plan, words: string): void {
  if (stepsOf(opened).every(({ feature }) => feature.given))
    throw new InputError('Its course has no step for students to write.');
  const replaced = opened.course !== plan.value.course && keptPlan(opened.course);
  if (replaced && workshopJsonOf(replaced) !== workshopJsonOf(opened)) change(replaced, '');
  change(opened, words);
}

/** The same, from the text of a workshop.json. */
export function openCourse(workshopJson: string): void {
  open(planFrom(workshopJson, plan.value.course), '');
}

/** Removes the course in hand from this browser, and opens `next`. */
export function forget(next: Plan, words: string): void {
  kept.set(plan.value.course);
  change(next, words);
}

// Without this, a tab that was left open would store its older version over another tab's changes.
kept.watch(() => {
  const stored = keptPlan(plan.value.course);
  if (!stored || workshopJsonOf(stored) === workshopJsonOf(plan.value)) return;
  batch(() => {
    earlierPlans.value = [];
    plan.value = stored;
  });
  typingIn = undefined;
});
