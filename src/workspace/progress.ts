import { isFitToPlay } from '../checker/verdict.ts';
import { courseSteps, type Settings } from '../course/settings.ts';
import type { Step, Work } from '../course/work.ts';
import type { CheckedFile } from './queue.ts';

/** The ids of the steps whose tests pass, and of the inventions that are fit to play. */
export function solvedIn(checkedFiles: Record<string, CheckedFile>): string[] {
  return Object.keys(checkedFiles).filter((id) => isFitToPlay(checkedFiles[id].verdict));
}

/** The first unsolved step of the course, looking after `current` before starting again. */
export function nextUnsolved(
  settings: Settings,
  solved: string[],
  current?: Work,
): Step | undefined {
  const course = courseSteps(settings);
  const from = course.findIndex(({ id }) => id === (current?.step ?? current)?.id) + 1;
  return [...course.slice(from), ...course.slice(0, from)].find(({ id }) => !solved.includes(id));
}
