import { effect } from '@preact/signals';
import { block } from '../../browser/blocks.ts';
import { bringOver } from '../../browser/bring-over.ts';
import { storageNameOf, type ClassStore } from '../../browser/class-store.ts';
import { Database } from '../../browser/database.ts';
import { LocalStore } from '../../browser/local-store.ts';
import type { PageStore } from '../../browser/page-store.ts';
import { PreviewStore } from '../../browser/preview-store.ts';
import { ServerStore } from '../../browser/server-store.ts';
import { forgetAll } from '../../ui/remembered.ts';
import type { Course } from '../../workspace/protocol.ts';
import { enterClass } from './enter-class.tsx';

export const course = block<Course>('course');

/** The student's files. It is set before any of the workbench's modules is loaded. */
export let store: PageStore;

export async function openStore(): Promise<void> {
  if (course.disk) store = new ServerStore(course, course.disk.files).follow(course.disk.build);
  else if (course.served) store = await openClassStore();
  else if (document.documentElement.hasAttribute('data-preview'))
    store = new PreviewStore(course.name, course.files);
  else store = await openLocalStore();
  addEventListener('pagehide', () => store.leave());
  void store.send();
}

async function openClassStore(): Promise<ClassStore> {
  const served = await enterClass(course);
  course.name = storageNameOf(served.member.value.id);
  return served;
}

async function openLocalStore(): Promise<LocalStore> {
  // A page from a file that asks Chromium for localStorage too soon may get one that is never kept.
  // Once the database has answered, it is late enough.
  await new Database().open().then(
    (it) => it.close(),
    () => {},
  );
  const local = new LocalStore(course.name, course.files).follow();
  await local.open();
  bringOver(local, course.name);
  // Not at each key that is typed in an old copy of the page, as each would then make a backup.
  addEventListener('focus', () => bringOver(local, course.name));
  effect(() => {
    if (local.isCleared.value) beginAsNew();
  });
  // A browser may drop a site's data when it is short of room, unless it has agreed not to. Firefox
  // puts that to the student, so the page asks only once there is work to keep.
  const stop = local.watch(
    () => local.ownFiles().filter((file) => file.startsWith('exercises/')),
    () => {
      stop();
      navigator.storage?.persist?.().catch(() => {});
    },
  );
  return local;
}

/** A new page has none of the work in its undo history or its game, and opens at the beginning. */
function beginAsNew(): void {
  document.body.hidden = true;
  forgetAll();
  if (location.search) location.replace(location.href.split('?')[0]);
  else location.reload();
}
