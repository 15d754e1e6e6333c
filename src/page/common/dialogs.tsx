import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Work } from '../../course/work.ts';
import { once } from '../../ui/once.ts';
import { FAILURE_LESSON } from '../../workspace/hints.ts';
import { solutionDiff, type DiffLine } from '../../workspace/solution-diff.ts';
import { projectText } from '../../workspace/store.ts';
import { Markdown } from './markdown.tsx';
import { useFiles } from './use-files.ts';
import { store } from './workshop.ts';

interface DialogProps {
  title: string;
  isNarrow?: boolean;
  onClose(this: void): void;
  children: ComponentChildren;
}

/**
 * A browser drops the focus on the page when the focused control goes, as a "Yes" button does. This
 * keeps the focus in the dialog and, through the function that it returns, gives it back at the end.
 */
function showKeepingFocus(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement as HTMLElement | null;
  const isDropped = (): boolean =>
    document.activeElement === document.body ||
    Boolean(document.activeElement?.matches(':disabled'));
  dialog.showModal();
  const observer = new MutationObserver(() => dialog.open && isDropped() && dialog.focus());
  observer.observe(dialog, { childList: true, subtree: true, attributeFilter: ['disabled'] });
  return () => {
    observer.disconnect();
    queueMicrotask(() => isDropped() && opener?.focus({ preventScroll: true }));
  };
}

export function Dialog({ title, isNarrow, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => showKeepingFocus(dialog.current as HTMLDialogElement), []);
  return (
    <dialog
      ref={dialog}
      class={isNarrow ? 'sheet narrow' : 'sheet'}
      aria-labelledby={titleId}
      tabIndex={-1}
      onClose={onClose}
    >
      <div class="sheet-top">
        <h2 id={titleId}>{title}</h2>
        <button onClick={once(() => dialog.current?.close())}>Close</button>
      </div>
      {children}
    </dialog>
  );
}

const SIGNS = { both: ' ', yours: '-', other: '+' };

export function Diff({ lines }: { lines: DiffLine[] }): JSX.Element {
  return (
    <pre class="diff" tabIndex={0}>
      {lines.map(({ side, text }, index) => (
        <span key={index} class={side}>{`${SIGNS[side]} ${text}\n`}</span>
      ))}
    </pre>
  );
}

interface Props {
  work: Work;
  onClose(this: void): void;
}

function SolutionDiff({ work }: { work: Work }): JSX.Element {
  useFiles(work.files.exercise);
  try {
    return <Diff lines={solutionDiff(store, work)} />;
  } catch (error) {
    return <p role="alert">{(error as Error).message}</p>;
  }
}

export function DiffDialog({ work, onClose }: Props): JSX.Element {
  const [isConfirmed, setConfirmed] = useState(false);
  return (
    <Dialog title="Compare with the solution" onClose={onClose}>
      {isConfirmed ? (
        <>
          <p>
            Lines marked - are only in your file, and lines marked + only in the solution. An answer
            can differ and still be right.
          </p>
          <SolutionDiff work={work} />
        </>
      ) : (
        <>
          <p>This shows the answer. Have you tried the hints? Your file will not be changed.</p>
          <button class="primary" onClick={once(() => setConfirmed(true))}>
            Yes, show the solution
          </button>
        </>
      )}
    </Dialog>
  );
}

export function ReferenceDialog({ work, onClose }: Props): JSX.Element {
  const { track } = work;
  const files = [...((!work.files.solution && track.testReference) || []), ...track.reference];
  return (
    <Dialog title={`${track.title} reference`} onClose={onClose}>
      <div class="prose" tabIndex={0}>
        <Markdown text={files.map((file) => projectText(store, file)).join('\n\n')} />
      </div>
    </Dialog>
  );
}

export function FailureLesson({ onClose }: Pick<Props, 'onClose'>): JSX.Element {
  // The dialog has the title, and a page has no terminal.
  const text = projectText(store, FAILURE_LESSON)
    .replace(/^# .*/, '')
    .replace(/In a terminal,[^.]*\./, '');
  return (
    <Dialog title="Reading a failure" onClose={onClose}>
      <div class="prose" tabIndex={0}>
        <Markdown text={text} />
      </div>
    </Dialog>
  );
}
