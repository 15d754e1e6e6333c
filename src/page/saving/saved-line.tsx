import type { JSX } from 'preact';
import { course, store } from '../common/workshop.ts';
import { whenDownloaded } from './downloads.ts';

/** One short line: whether the work is saved, and whether it has been downloaded. */
export function SavedLine(): JSX.Element {
  return (
    <span class="saved-line">
      {store.trouble.value ? 'Not being saved.' : `Saved ${store.place}.`}
      {!course.disk && ` ${whenDownloaded()}`}
    </span>
  );
}
