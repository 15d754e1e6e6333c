import { signal } from '@preact/signals';
import { pathThrough } from '../../course/path.ts';
import type { Settings } from '../../course/settings.ts';
import type { Work } from '../../course/work.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { checks } from './workshop.ts';

/** True once the student has chosen "I have programmed before". It can be undone. */
export const isSkippingWarmUps = signal(recall('warm-ups') === 'skipped');

export function skipWarmUps(isSkipping: boolean): void {
  remember('warm-ups', isSkipping ? 'skipped' : 'shown');
  isSkippingWarmUps.value = isSkipping;
}

/** The path as this student walks it. */
export function studentsPath(settings: Settings): Work[] {
  return pathThrough(checks.catalogue.value, settings, !isSkippingWarmUps.value);
}
