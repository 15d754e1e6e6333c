// How many hints each step has shown is a small file, so the terminal and the page agree.
import { splitLesson, type Lesson } from '../course/lesson.ts';
import type { Work } from '../course/work.ts';
import { kindOf } from './kinds.ts';
import { projectText, textIn, type Store } from './store.ts';

export interface Reading extends Lesson {
  /** How many of the hints have been revealed. */
  shown: number;
}

export const hintCountFile = (work: Work): string => `.cache/hints-v1/${work.id}`;

/** The short lesson that is offered at a student's first failure. */
export const FAILURE_LESSON = 'docs/reading-a-failure.md';

function lessonOf(store: Store, work: Work): Lesson {
  const written = splitLesson(work.files.lesson ? projectText(store, work.files.lesson) : '');
  return kindOf(work).lesson?.(store, work, written) ?? written;
}

export function readLesson(store: Store, work: Work): Reading {
  const lesson = lessonOf(store, work);
  const shown = Math.max(0, parseInt(textIn(store, hintCountFile(work)) ?? '') || 0);
  return { ...lesson, shown: Math.min(shown, lesson.hints.length) };
}

export function revealHint(store: Store, work: Work): Reading {
  const lesson = readLesson(store, work);
  const shown = Math.min(lesson.shown + 1, lesson.hints.length);
  store.write(hintCountFile(work), String(shown));
  return { ...lesson, shown };
}
