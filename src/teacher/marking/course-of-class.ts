// A class is marked by the course that it was begun with, until the teacher says otherwise.
import { computed } from '@preact/signals';
import { gradedSteps, type Settings } from '../../course/settings.ts';
import { digestOf } from '../../grading/by-hand/marked-work.ts';
import { editionIn } from '../../workspace/edition.ts';
import { readSettings } from '../../workspace/files.ts';
import { otherMarkIds } from '../../workspace/kinds.ts';
import { copy } from '../copy.ts';
import { storeOf } from '../store-of.ts';
import { settings as settingsInCourseTab, workshopJson } from '../current-course.ts';
import { addClass, changeRecord, record } from './keeping/classes.ts';

const json = computed(() => record.value?.workshopJson ?? workshopJson.value);

export const store = computed(() => storeOf({ ...copy.files, 'workshop.json': json.value }));
export const settings = computed(() => readSettings(store.value));

const hiddenTests = Object.entries(copy.files).filter(([file]) => file.startsWith('tests/hidden/'));
/** Names the tests that this page was built with, the hidden ones too. */
export const TESTS = digestOf(JSON.stringify([editionIn(storeOf(copy.files))?.tests, hiddenTests]));

/** Names all of a course that marking depends on. Its title, notes and hints are no part of it. */
function nameOf(course: Settings): string {
  const ids = [...gradedSteps(course).map(({ id }) => id), ...otherMarkIds];
  const lessons = course.lessons.map(({ steps }) => steps);
  return digestOf(
    JSON.stringify([ids.map((id) => [id, course.points[id]]), lessons, course.warmUps]),
  );
}

export const isCourseTabDifferent = computed(
  () => nameOf(settingsInCourseTab.value) !== nameOf(settings.value),
);
export const isCourseTabDeclined = computed(
  () => nameOf(settingsInCourseTab.value) === record.value?.declinedCourse,
);

export function followCourseTab(): Promise<void> {
  const followed = { workshopJson: workshopJson.value, steps: [], declinedCourse: undefined };
  return changeRecord(() => followed);
}

export function declineCourseTab(): Promise<void> {
  const declinedCourse = nameOf(settingsInCourseTab.value);
  return changeRecord(() => ({ declinedCourse }));
}

const UNNAMED = 'My class';

/** Begins a class with the course in the Course tab, unless one is open. */
export async function beginClass(title = UNNAMED): Promise<void> {
  if (record.value) return;
  await addClass({
    title,
    workshopJson: workshopJson.value,
    tests: TESTS,
    steps: [],
    choices: [],
    byHand: [],
    answers: [],
    absent: [],
    heldBack: [],
  });
}
