// Reads a course from a workshop.html or a workshop.json, of this release or an earlier one.
import * as v from 'valibot';
import { InputError } from '../../base/input-error.ts';
import { parseSettings } from '../../course/settings.ts';
import { editionIn } from '../../workspace/edition.ts';
import { otherMarkIds } from '../../workspace/kinds.ts';
import { copy } from '../copy.ts';
import { storeOf } from '../store-of.ts';
import { planFrom, type Plan } from './plan.ts';

const LARGEST_MB = 30;

const NO_WORKSHOP =
  'It holds no course. Choose a workshop.html that you gave to students, or a workshop.json.';
const NO_NAME =
  'It does not say where students’ work is kept. If they have begun, open their workshop.html instead.';
const OTHER_TESTS =
  'It was made by another version of Snake Workshop, whose steps or tests differ. ' +
  'Download the workshop again for your students: it will find their work.';

const courseBlock = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ name: v.string(), files: v.record(v.string(), v.string()) }),
);

export function checkSize(bytes: number): void {
  if (bytes > LARGEST_MB * 1024 * 1024)
    throw new InputError(`It is over ${LARGEST_MB} MB, so it is not a workshop.`);
}

/** `present` is the name of the course in hand, which a workshop.json with no name is taken to be. */
export function readEarlierFile(text: string, present: string): { plan: Plan; warning?: string } {
  const start = text.trimStart();
  if (start.startsWith('{')) {
    const isNamed = parseSettings(text, otherMarkIds).course !== undefined;
    return { plan: planFrom(text, present), warning: isNamed ? undefined : NO_NAME };
  }
  // A parsed document runs none of its scripts.
  const page = new DOMParser().parseFromString(start.startsWith('<') ? text : '', 'text/html');
  const course = v.safeParse(courseBlock, page.querySelector('#course-block')?.textContent);
  if (!course.success) throw new InputError(NO_WORKSHOP);
  const { name, files } = course.output;
  const hasSameTests = editionIn(storeOf(files))?.tests === editionIn(storeOf(copy.files))?.tests;
  return {
    plan: planFrom(files['workshop.json'] ?? '{}', name),
    warning: hasSameTests ? undefined : OTHER_TESTS,
  };
}
