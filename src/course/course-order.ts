// How the "steps" and "lessons" of workshop.json combine into one order.
import { InputError, quote } from '../base/input-error.ts';
import { steps } from './catalogue.ts';
import type { Step } from './work.ts';

/** A named group of steps, such as one meeting of a class. Its steps are `Step`s, or their ids. */
export interface CourseLesson<StepOrId> {
  title: string;
  steps: StepOrId[];
  /** Words for a student who has finished the lesson, as plain text. */
  end?: string;
}

/**
 * The lessons' steps come first, as the teacher wrote them. Any other step of `listed` follows, by
 * number. With neither field, the course has every step. A track's step 0 comes before its others.
 */
export function arrangeCourse(
  listed?: Step[],
  written?: CourseLesson<Step>[],
): { order: Step[]; lessons: CourseLesson<Step>[] } {
  if (listed?.length === 0) throw new InputError('"steps" is empty. Leave it out to use them all.');
  if (written?.length === 0) throw new InputError('"lessons" is empty. Add one, or leave it out.');
  checkLessons(written ?? [], listed);

  const order = new Set<Step>();
  /** Adds steps to the order, each after its track's step 0, and gives those that were new to it. */
  function add(more: Step[]): Step[] {
    const before = order.size;
    for (const step of more) order.add(stepZeroOf(step) ?? step).add(step);
    return [...order].slice(before);
  }
  const lessons = (written ?? []).map((lesson) => ({ ...lesson, steps: add(lesson.steps) }));
  add(steps.filter((step) => (listed ? listed.includes(step) : !written)));
  return { order: [...order], lessons };
}

export function stepZeroOf({ track }: Step): Step | undefined {
  return steps.find((step) => step.track === track && step.feature.given);
}

function checkLessons(lessons: CourseLesson<Step>[], listed?: Step[]): void {
  const titles = new Set<string>();
  const titleOfStep = new Map<Step, string>();
  for (const { title, steps: named } of lessons) {
    const refuse = (why: string): InputError => new InputError(`Lesson ${quote(title)} ${why}`);
    if (titles.has(title.toLowerCase()))
      throw refuse('has the title of an earlier one. Change one.');
    titles.add(title.toLowerCase());
    if (named.length === 0) throw refuse('has no steps. Give it one, or delete it.');

    for (const step of named) {
      const earlier = titleOfStep.get(step);
      if (earlier === title) throw refuse(`names ${step.id} twice. Keep only one.`);
      if (earlier) {
        throw refuse(`names ${step.id}, and so does lesson ${quote(earlier)}. Keep only one.`);
      }
      if (step.feature.given) {
        const ahead = [...titleOfStep.keys()].find(({ track }) => track === step.track);
        if (ahead) throw refuse(`puts ${step.id} after ${ahead.id}. Put ${step.id} first.`);
      } else if (listed && !listed.includes(step)) {
        throw refuse(
          `names ${step.id}, which "steps" leaves out. Add it there, or delete "steps".`,
        );
      }
      titleOfStep.set(step, title);
    }
  }
}
