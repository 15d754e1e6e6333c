// The course that the Course tab changes, and that the Marking tab marks by.
import { computed } from '@preact/signals';
import { readSettings } from '../workspace/files.ts';
import { copy } from './copy.ts';
import { storeOf } from './store-of.ts';
import { plan } from './course/keeping.ts';
import { workshopJsonOf } from './course/plan.ts';

/** The text of the course's workshop.json. It is always sound. */
export const workshopJson = computed(() => workshopJsonOf(plan.value));

/** The teacher's copy of the project, with that workshop.json. A change to the course makes a new one. */
export const store = computed(() =>
  storeOf({ ...copy.files, 'workshop.json': workshopJson.value }),
);

export const settings = computed(() => readSettings(store.value));
