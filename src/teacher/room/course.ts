// The course as the class's students have it, and the words for what their pages report of it.
import { block } from '../../browser/blocks.ts';
import { withPath } from '../../course/path.ts';
import { gradedSteps } from '../../course/settings.ts';
import type { Seen } from '../../workspace/class-protocol.ts';
import { readSettings } from '../../workspace/files.ts';
import { catalogueIn } from '../../workspace/kinds.ts';
import type { Course } from '../../workspace/protocol.ts';
import { storeOf } from '../store-of.ts';
import { isHidingNames, room } from './link.ts';

export const { files: courseFiles } = block<Course>('course');
const store = storeOf(courseFiles);
export const settings = readSettings(store);
export const stepCount = gradedSteps(settings).length;

const known = new Map(withPath(catalogueIn(store), settings).work.map((it) => [it.id, it]));

/** Work that only one student has, such as an invention, is not called by the name that they gave it. */
export function namesOfWork(id: string): { heading: string; title: string } {
  const work = known.get(id);
  return { heading: work?.heading ?? 'Own work', title: work?.feature.title ?? '' };
}

export function nameOf(student: Seen): string {
  if (!isHidingNames.value) return student.name;
  return `Student ${(room.value?.students.findIndex(({ id }) => id === student.id) ?? 0) + 1}`;
}
