// The courses that a teacher can begin from. A test holds them to the timetables in docs/teaching.md.
import { InputError } from '../../base/input-error.ts';
import { projectText, type Store } from '../../workspace/store.ts';
import { planFrom, type Plan } from './plan.ts';

export interface ReadyMade {
  name: string;
  about: string;
  plan: Plan;
}

/** An instructor may have removed steps from the project. A course that needs one is not offered. */
export function readyMadeIn(store: Store): ReadyMade[] {
  const text = projectText(store, 'features/ready-made-courses.json');
  const written = JSON.parse(text) as { name: string; about: string; workshop: object }[];
  return written.flatMap(({ name, about, workshop }) => {
    try {
      return { name, about, plan: planFrom(JSON.stringify(workshop), name) };
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

/** It is still the same course, so students keep their work, and a title of the teacher's own stays. */
export function begunFrom(chosen: ReadyMade, present: Plan, all: ReadyMade[]): Plan {
  const { course, title, presets } = present;
  const isOwnTitle = title.trim() !== '' && !all.some(({ plan }) => plan.title === title);
  return { ...chosen.plan, course, presets, title: isOwnTitle ? title : chosen.plan.title };
}
