// A course while the teacher is changing it, and how it is read from and written as workshop.json.
import { steps } from '../../course/catalogue.ts';
import type { CourseLesson } from '../../course/course-order.ts';
import { courseSteps, LONGEST, parseSettings } from '../../course/settings.ts';
import type { Step } from '../../course/work.ts';
import { otherMarkIds } from '../../workspace/kinds.ts';

export type PlannedLesson = Required<CourseLesson<Step>>;

/** Unlike workshop.json, a plan may have blank texts, empty lessons, and two lessons with one title. */
export interface Plan {
  /** The name under which students' browsers keep their work. No change to a plan alters it. */
  course: string;
  title: string;
  lessons: PlannedLesson[];
  /** The course's steps that are in no lesson, by number. */
  others: Step[];
  notes: Record<string, string>;
  hints: number;
  warmUps: boolean;
  points: Record<string, number>;
  /** As the opened file wrote them. The page cannot change presets, and must not lose them. */
  presets?: unknown;
}

export const stepsOf = ({ lessons, others }: Plan): Step[] => [
  ...lessons.flatMap((lesson) => lesson.steps),
  ...others,
];

/** `unnamed` is the course's name if the file gives none. A mistake in the file throws an InputError. */
export function planFrom(workshopJson: string, unnamed: string): Plan {
  const settings = parseSettings(workshopJson, otherMarkIds);
  const inOrder = courseSteps(settings);
  const lessons = settings.lessons.map(({ title, steps: ids, end = '' }) => ({
    title,
    steps: inOrder.filter(({ id }) => ids.includes(id)),
    end,
  }));
  return {
    course: settings.course ?? unnamed,
    title: settings.title ?? '',
    lessons,
    others: inOrder.filter((step) => !lessons.some((lesson) => lesson.steps.includes(step))),
    notes: settings.notes,
    hints: settings.hints,
    warmUps: settings.warmUps,
    points: settings.points,
    presets: (JSON.parse(workshopJson) as Pick<Plan, 'presets'>).presets,
  };
}

/** What students see each lesson called: a blank title gets a number, and so does a repeated one. */
export function lessonTitles({ lessons }: Plan): string[] {
  const titles: string[] = [];
  const isTaken = (title: string): boolean =>
    titles.some((it) => it.toLowerCase() === title.toLowerCase());
  for (const [at, lesson] of lessons.entries()) {
    const wanted = lesson.title.trim() || `Lesson ${at + 1}`;
    let title = wanted;
    for (let count = 2; isTaken(title); count++) {
      const ending = ` (${count})`;
      title = wanted.slice(0, LONGEST.title - ending.length) + ending;
    }
    titles.push(title);
  }
  return titles;
}

const idsOf = (list: Step[]): string[] => list.map(({ id }) => id);

function objectOf<Value>(entries: [string, Value][]): Record<string, Value> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function workshopJsonOf(plan: Plan): string {
  const titles = lessonTitles(plan);
  const lessons = plan.lessons
    .map((it, at) => ({
      title: titles[at],
      steps: idsOf(it.steps),
      end: it.end.trim() || undefined,
    }))
    .filter((it) => it.steps.length > 0);
  const ids = idsOf(stepsOf(plan));
  const notes = ids.map((id): [string, string] => [id, plan.notes[id]?.trim() ?? '']);
  const usualPoints = (id: string): number => steps.find((it) => it.id === id)?.feature.points ?? 0;
  const file = {
    version: 1,
    course: plan.course,
    title: plan.title.trim() || undefined,
    steps: ids,
    lessons: lessons.length > 0 ? lessons : undefined,
    notes: objectOf(notes.filter(([, note]) => note)),
    hints: plan.hints,
    warmUps: plan.warmUps,
    points: objectOf(Object.entries(plan.points).filter(([id, it]) => it !== usualPoints(id))),
    presets: plan.presets,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
