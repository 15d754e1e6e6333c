import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { course, store } from '../common/workshop.ts';
import { whenDownloaded } from './downloads.ts';

/** "Saved" comes back only after this long with nothing to save, so the line does not flicker with each key. */
const STEADY_MS = 400;

/** One short line: whether the work is saved, and whether its newest version has been downloaded. */
export function SavedLine(): JSX.Element {
  const isBehind = store.isBehind.value;
  const [wasBehind, setWasBehind] = useState(false);
  useEffect(() => {
    if (isBehind) return setWasBehind(true);
    const timer = setTimeout(() => setWasBehind(false), STEADY_MS);
    return () => clearTimeout(timer);
  }, [isBehind]);
  const saved = isBehind || wasBehind ? `Saving ${store.place}…` : `Saved ${store.place}.`;
  return (
    <span class="saved-line">
      {store.trouble.value ? 'Not being saved.' : saved}
      {!course.disk && ` ${whenDownloaded()}`}
    </span>
  );
}
