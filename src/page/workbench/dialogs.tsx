import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Step } from '../../course/catalogue.ts';
import type { DiffLine } from '../../workspace/protocol.ts';
import { request } from './server.ts';

interface Props {
  step: Step;
  onClose(this: void): void;
}

function Dialog(
  props: Pick<Props, 'onClose'> & { title: string; children: ComponentChildren },
): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="sheet" aria-labelledby="sheet-title" onClose={props.onClose}>
      <div class="sheet-top">
        <h2 id="sheet-title">{props.title}</h2>
        <button onClick={() => dialog.current?.close()}>Close</button>
      </div>
      {props.children}
    </dialog>
  );
}

const SIGNS = { both: ' ', yours: '-', solution: '+' };

/** The solution is not even fetched until the student has confirmed. */
export function DiffDialog({ step, onClose }: Props): JSX.Element {
  const [lines, setLines] = useState<DiffLine[]>();
  const [refusal, setRefusal] = useState('');
  const confirm = (): void => {
    request('diff', step).then(setLines, (error: Error) => setRefusal(error.message));
  };
  return (
    <Dialog title="Compare with the solution" onClose={onClose}>
      {refusal && <p role="alert">{refusal}</p>}
      {!lines && !refusal && (
        <>
          <p>This shows the answer. Have you tried the hints? Your file will not be changed.</p>
          <button class="primary" onClick={confirm}>
            Yes, show the solution
          </button>
        </>
      )}
      {lines && (
        <>
          <p>
            Lines marked - are only in your file, and lines marked + only in the solution. An answer
            can differ and still be right.
          </p>
          <pre class="diff" tabIndex={0}>
            {lines.map(({ side, text }, index) => (
              <span key={index} class={side}>{`${SIGNS[side]} ${text}\n`}</span>
            ))}
          </pre>
        </>
      )}
    </Dialog>
  );
}

export function ReferenceDialog({ step, onClose }: Props): JSX.Element {
  const [html, setHtml] = useState('');
  const [refusal, setRefusal] = useState('');
  useEffect(() => {
    request('reference', step).then(setHtml, (error: Error) => setRefusal(error.message));
  }, [step]);
  return (
    <Dialog title={`${step.track.title} reference`} onClose={onClose}>
      {refusal && <p role="alert">{refusal}</p>}
      <div class="prose" tabIndex={0} dangerouslySetInnerHTML={{ __html: html }} />
    </Dialog>
  );
}
