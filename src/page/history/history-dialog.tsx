import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Work } from '../../course/work.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { once } from '../../ui/once.ts';
import { replaceExercise, resetExercise } from '../../workspace/backups.ts';
import { readExercise } from '../../workspace/files.ts';
import { inWords, lastThatPassed, type Version } from '../../workspace/history.ts';
import { differences } from '../../workspace/solution-diff.ts';
import { Diff } from '../common/dialogs.tsx';
import { sayOutcomeOf } from '../common/status-line.ts';
import { useFiles } from '../common/use-files.ts';
import { store } from '../common/workshop.ts';

export interface FileHistory {
  work: Work;
  versions: Version[];
  /** False if the stored versions could not be reached. */
  isWhole: boolean;
}

const startAgain = (work: Work): string =>
  resetExercise(store, work)
    ? 'The file is back to its starter. "History" brings your work back.'
    : 'The file is back to its starter. There was no work in it to keep.';

const bringBack = (work: Work, { number, content }: Version): string =>
  replaceExercise(store, work, 'restore', content)
    ? `Version ${number} is back. What it replaced is in "History".`
    : `Version ${number} is back.`;

interface ListProps {
  versions: Version[];
  chosen: Version;
  /** The text that the file holds. */
  now: string;
  onChoose(this: void, version: Version): void;
}

function VersionList({ versions, chosen, now, onChoose }: ListProps): JSX.Element {
  return (
    <div class="versions" role="radiogroup" aria-label="Versions">
      {versions.toReversed().map((version) => {
        const { when, result, why } = inWords(version);
        return (
          <label key={version.number} class={version === chosen ? 'chosen' : undefined}>
            <input
              type="radio"
              name="version"
              checked={version === chosen}
              onChange={() => onChoose(version)}
            />
            <span>
              <b>Version {version.number}</b>{' '}
              <span class={version.passedAt ? 'has-passed' : undefined}>{result}</span>
              <small>
                {when}, {why}
                {version.text === now && '. The same as your file'}
              </small>
            </span>
          </label>
        );
      })}
    </div>
  );
}

export function HistoryDialog({
  work,
  versions,
  isWhole,
  onClose,
}: FileHistory & { onClose(this: void): void }): JSX.Element {
  useFiles(work.files.exercise);
  const source = readExercise(store, work);
  const now = 'text' in source ? source.text : '';
  const others = versions.filter(({ text }) => text !== now);
  const lastKept = others.toSorted((a, b) => a.lastKeptAt - b.lastKeptAt).at(-1);
  const [chosen, onChoose] = useState(lastKept ?? versions.at(-1));
  const passed = lastThatPassed(versions);
  const box = useRef<HTMLDivElement>(null);

  // A file is mostly the same from one version to the next, so its first difference is brought into view.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => {
      box.current?.querySelector('.chosen')?.scrollIntoView({ block: 'nearest' });
      box.current?.querySelector('.diff :is(.yours, .other)')?.scrollIntoView({ block: 'center' });
    });
    return () => cancelAnimationFrame(frame);
  }, [chosen]);

  const act = (action: () => string): ((event: MouseEvent) => void) =>
    once(() => {
      // Closed by itself, a dialog gives the focus back to the button that opened it.
      box.current?.closest('dialog')?.close();
      sayOutcomeOf(action);
    });

  return (
    <Dialog title="History" isNarrow={!chosen} onClose={onClose}>
      <div class="history" ref={box}>
        <div class="choices">
          {passed && (
            <button disabled={passed.text === now} onClick={act(() => bringBack(work, passed))}>
              Back to when it passed
            </button>
          )}
          <button onClick={act(() => startAgain(work))}>Start again</button>
          <span class="muted">Your code as it is now will stay in this list.</span>
        </div>
        {!isWhole && (
          <p role="alert">The stored versions cannot be reached just now. {store.trouble.value}</p>
        )}
        {isWhole && !chosen && (
          <p>
            This file has no earlier versions yet. One is kept whenever it passes, before anything
            replaces it, and every few minutes as you type.
          </p>
        )}
        {chosen && (
          <div class="history-panes">
            <VersionList {...{ versions, chosen, now, onChoose }} />
            <div class="version">
              <p>
                Lines marked - are only in your file, and lines marked + only in version{' '}
                {chosen.number}.
              </p>
              <Diff lines={differences(now, chosen.text)} />
              <button
                class="primary"
                disabled={chosen.text === now}
                onClick={act(() => bringBack(work, chosen))}
              >
                Bring this version back
              </button>
            </div>
          </div>
        )}
      </div>
    </Dialog>
  );
}
