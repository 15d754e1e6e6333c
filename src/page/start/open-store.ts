import { block } from '../../browser/blocks.ts';
import { LocalStore } from '../../browser/local-store.ts';
import type { PageStore } from '../../browser/page-store.ts';
import { ServerStore } from '../../browser/server-store.ts';
import type { Course } from '../../workspace/protocol.ts';

export const course = block<Course>('course');

/** The student's files. It is set before any of the workbench's modules is loaded. */
export let store: PageStore;

export async function openStore(): Promise<void> {
  store = course.disk
    ? new ServerStore(course, course.disk)
    : new LocalStore(course.name, course.files).open();
}
