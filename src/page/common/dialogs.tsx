import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Work } from '../../course/work.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { once } from '../../ui/once.ts';
import { FAILURE_LESSON } from '../../workspace/hints.ts';
import { solutionDiff, type DiffLine } from '../../workspace/solution-diff.ts';
import { projectText } from '../../workspace/store.ts';
import { Markdown } from './markdown.tsx';
import { useFiles } from './use-files.ts';
import { store } from './workshop.ts';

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
