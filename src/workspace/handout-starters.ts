// A handout has no readable solutions to make its steps' starters from, so it carries the starters.
import type { Step } from '../course/work.ts';
import type { Store } from './store.ts';

const STARTERS_FOLDER = 'starters';

export function starterFile(step: Step): string {
  return `${STARTERS_FOLDER}/${step.track.name}/${step.slug}.txt`;
}

export function isHandout(store: Store): boolean {
  return store.list(STARTERS_FOLDER).length > 0;
}
