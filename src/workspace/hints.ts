// How many hints each step has shown is a small file, so the terminal and the page agree.
import type { Step } from '../course/catalogue.ts';
import { splitLesson } from '../course/lesson.ts';
import { bugOf } from '../kinds/hunt/bugs.ts';
import { projectText, textIn, type Store } from './store.ts';

export interface Reading {
  intro: string;
  hints: string[];
  /** How many of the hints have been revealed. */
  shown: number;
}

export const hintCountFile = (step: Step): string => `.cache/hints-v1/${step.id}`;

/** The short lesson that is offered at a student's first failure. */
export const FAILURE_LESSON = 'docs/reading-a-failure.md';

/** A repair's one hint says what its bug does wrong. */
function lessonOf(store: Store, step: Step): Omit<Reading, 'shown'> {
  const lesson = splitLesson(projectText(store, step.files.lesson));
  if (step.kind !== 'repair') return lesson;
  return { ...lesson, hints: [bugHint(store, step.of as Step, step.number)] };
}

export function bugHint(store: Store, step: Step, number: number): string {
  return `Bug ${number} ${bugOf(store, step, number).mistake}.`;
}

export function readLesson(store: Store, step: Step): Reading {
  const lesson = lessonOf(store, step);
  const shown = Math.max(0, parseInt(textIn(store, hintCountFile(step)) ?? '') || 0);
  return { ...lesson, shown: Math.min(shown, lesson.hints.length) };
}

export function revealHint(store: Store, step: Step): Reading {
  const lesson = readLesson(store, step);
  const shown = Math.min(lesson.shown + 1, lesson.hints.length);
  store.write(hintCountFile(step), String(shown));
  return { ...lesson, shown };
}
