// The parts of "Save or hand in" that are about work that is kept in the browser.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { bringOver } from '../../browser/bring-over.ts';
import { LocalStore } from '../../browser/local-store.ts';
import { download } from '../../ui/files.tsx';
import { once } from '../../ui/once.ts';
import { LONGEST_NAME, packHandin } from '../../workspace/handin.ts';
import { course } from '../common/workshop.ts';
import { hasNewWork, isKeptHere, sayIfKeptHere } from './downloads.ts';

interface Props {
  local: LocalStore;
  onOutcome(this: void, words: string): void;
}

export function KeptHere(): JSX.Element {
  return (
    <label class="kept-here">
      <input
        type="checkbox"
        checked={isKeptHere.value}
        onChange={(event) => sayIfKeptHere(event.currentTarget.checked)}
      />{' '}
      This computer keeps my work, so do not warn me when I close the page
    </label>
  );
}

export function ClearMyWork({ local, onOutcome }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  function clear(): void {
    local
      .clear()
      .catch(() =>
        onOutcome(
          "The work could not be cleared. Clear this site's data in the browser's settings.",
        ),
      );
  }
  if (!isAsking) return <button onClick={() => setAsking(true)}>Clear my work…</button>;
  return (
    <p role="alert">
      This deletes your code, its history and your name from this browser, for good.{' '}
      {hasNewWork.value && <b>Download your work first, or it is lost. </b>}
      <button ref={(it) => it?.focus()} onClick={once(() => setAsking(false))}>
        Keep it
      </button>{' '}
      <button onClick={once(clear)}>Yes, clear my work</button>
    </p>
  );
}

/** A course whose name has changed leaves its work under the old one. */
export function OtherCourses({ local, onOutcome }: Props): JSX.Element | null {
  const [others, setOthers] = useState<string[]>([]);
  useEffect(() => void local.otherCourses().then(setOthers), []);

  async function downloadCourse(name: string): Promise<string> {
    const other = await new LocalStore(name, course.files).open();
    bringOver(other, name);
    const { fileName, zip } = await packHandin(other, `Work from ${name}`.slice(0, LONGEST_NAME));
    return download(fileName, zip, 'application/zip').words;
  }

  if (others.length === 0) return null;
  return (
    <details>
      <summary>Is your work missing?</summary>
      <p>This browser also has work from other courses. Download one, then use "Open my work".</p>
      <div class="choices">
        {others.map((name) => (
          <button
            key={name}
            onClick={once(
              () =>
                void downloadCourse(name).then(onOutcome, (error: Error) =>
                  onOutcome(error.message),
                ),
            )}
          >
            {name}
          </button>
        ))}
      </div>
    </details>
  );
}
