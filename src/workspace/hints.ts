// How many hints each step has shown is a small file, so the terminal and the page agree.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Step } from '../course/catalogue.ts';
import { splitLesson } from '../course/lesson.ts';
import { inProject, readText } from '../node/project.ts';

export interface Reading {
  intro: string;
  hints: string[];
  /** How many of the hints have been revealed. */
  shown: number;
}

const countFile = (step: Step): string => inProject('.cache/hints-v1', step.id);

export function readLesson(step: Step): Reading {
  const lesson = splitLesson(readText(step.files.lesson));
  let shown = 0;
  try {
    shown = Math.max(0, parseInt(readText(countFile(step))) || 0);
  } catch {
    // No hint has been asked for yet.
  }
  return { ...lesson, shown: Math.min(shown, lesson.hints.length) };
}

export function revealHint(step: Step): Reading {
  const lesson = readLesson(step);
  const shown = Math.min(lesson.shown + 1, lesson.hints.length);
  mkdirSync(path.dirname(countFile(step)), { recursive: true });
  writeFileSync(countFile(step), String(shown));
  return { ...lesson, shown };
}
