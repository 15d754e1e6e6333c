// What the workbench page and its server say to each other.
import type { TypeProblem, Verdict } from '../checker/verdict.ts';
import type { Settings } from '../course/settings.ts';
import type { Compiled } from '../sandbox/types.ts';

/** Where one step stands. It is worked out from the file's content, and never stored. */
export interface Standing {
  verdict: Verdict;
  /** Differs for each version of the file. */
  revision: number;
  /** Sent a moment after the verdict. */
  types: TypeProblem[];
}

export interface Course {
  settings: Settings;
  /** By step id. */
  standings: Record<string, Standing>;
  /** What is wrong with workshop.json, if anything is. */
  messages: string[];
}

/** Over Vite's socket. The page says hello, and hears of the course and then of each change. */
export const EVENTS = {
  hello: 'workshop:hello',
  course: 'workshop:course',
  checking: 'workshop:checking',
  standing: 'workshop:standing',
};

export interface Lesson {
  /** HTML, like the hints. */
  intro: string;
  /** Those revealed so far. */
  hints: string[];
  hintCount: number;
  editorUrl: string;
  /** False in a handout. */
  hasDiff: boolean;
}

export interface DiffLine {
  side: 'both' | 'yours' | 'solution';
  text: string;
}

/** What a POST to `/__workshop/ACTION/STEP` answers. */
export interface Answers {
  lesson: Lesson;
  hint: Lesson;
  reference: string;
  reset: string;
  restore: string;
  diff: DiffLine[];
}

export const ACTIONS_PATH = '/__workshop/';

/** What a built site carries in place of a server. */
export interface Site {
  settings: Settings;
  /** What to open when the URL names nothing, as a query. */
  home: string;
  /** The student's passing steps, by id, in a site built with `mine`. */
  exercises: Record<string, Compiled>;
}
