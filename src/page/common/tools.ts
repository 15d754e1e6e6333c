// Which tools are in view. A beginner starts with almost none, and meets each when it has a use.
import { signal } from '@preact/signals';
import type { Choice } from '../../course/choice.ts';
import { gradedSteps, type Settings } from '../../course/settings.ts';
import { isStep } from '../../course/work.ts';
import { recall, remember } from '../../ui/remembered.ts';

/** The place in the course, counting its steps from 1, from which each tool is in view. */
const FROM_PLACE = {
  goal: 1,
  pause: 2,
  reference: 5,
  singleStep: 7,
  closerLook: 7,
  flags: 9,
  // These wait for "More tools", or for a game that is played for its own sake.
  replays: Infinity,
  presets: Infinity,
  diff: Infinity,
  /** Whatever changes the page's look or the room that each pane has. */
  layout: Infinity,
};

export type ToolsInView = Record<keyof typeof FROM_PLACE, boolean>;

/** True while "More tools" is switched on. */
export const isShowingAllTools = signal(recall('tools') === 'all');

export function showAllTools(isShowing: boolean): void {
  remember('tools', isShowing ? 'all' : 'few');
  isShowingAllTools.value = isShowing;
}

/** How far the student is: at the open step or, if they have gone back, past those that they solved. */
function placeIn({ work, track }: Choice, settings: Settings, solved: string[]): number {
  if (!work || !(isStep(work) || work.leadsTo)) return Number.MAX_SAFE_INTEGER;
  const step = isStep(work) ? work : work.leadsTo;
  const course = gradedSteps(settings);
  const place = course.filter((it) => it.track === track).findIndex((it) => it === step) + 1;
  return Math.max(
    place || (step?.number ?? 0),
    course.filter(({ id }) => solved.includes(id)).length,
  );
}

export function toolsInView(choice: Choice, settings: Settings, solved: string[]): ToolsInView {
  const place = isShowingAllTools.value ? Infinity : placeIn(choice, settings, solved);
  const tools = Object.fromEntries(
    Object.entries(FROM_PLACE).map(([tool, from]) => [tool, place >= from]),
  ) as ToolsInView;
  const hasOwnFlags = choice.flags.toSorted().join() !== choice.base.toSorted().join();
  return {
    ...tools,
    ...(hasOwnFlags && { flags: true }),
    ...(!choice.work && { replays: true, presets: true }),
  };
}
