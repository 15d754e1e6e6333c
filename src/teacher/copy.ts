// What the page was built with. src/authoring/teacher-page.ts writes these blocks.
import { inflateSync, strFromU8, strToU8 } from 'fflate';
import { block } from '../browser/blocks.ts';
import type { TeachersCopy } from '../workspace/built-page.ts';

const IS_LATIN_1 = true;

export const copy = JSON.parse(
  strFromU8(inflateSync(strToU8(atob(block<string>('copy')), IS_LATIN_1))),
) as TeachersCopy;
