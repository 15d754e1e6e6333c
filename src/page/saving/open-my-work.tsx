import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { wholeOf } from '../../course/work.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { once } from '../../ui/once.ts';
import { workInWords } from '../../workspace/handin.ts';
import type { Incoming } from '../../workspace/read-work.ts';
import { begunIn } from '../../workspace/take-work.ts';
import { store } from '../common/workshop.ts';
import { lastDownload } from './downloads.ts';
import { openChosen, openDrops } from './given-files.ts';
import { inQuestion, take } from './opening.ts';

function WhoseWork({ incoming }: { incoming: Incoming }): JSX.Element {
  const [theirs, mine] = [incoming.manifest?.name, lastDownload.value.name];
  return (
    <Dialog title="Replace, or add?" isNarrow onClose={() => (inQuestion.value = undefined)}>
      <p>
        You are opening the work of <bdi>{theirs}</bdi>. There is already work here
        {mine && (
          <>
            , by <bdi>{mine}</bdi>,
          </>
        )}{' '}
        on {workInWords(begunIn(store).map(wholeOf), 5)}.
      </p>
      <div class="answers">
        <button onClick={once(() => take(incoming, 'replace'))}>Replace the work here</button>
        <span>if the work here is not yours</span>
        <button onClick={once(() => take(incoming, 'add'))}>Add to the work here</button>
        <span>if both are yours</span>
      </div>
      <p class="muted">Nothing is lost, and either can be undone.</p>
    </Dialog>
  );
}

/** The button, the drops that do the same, and the question that either may raise. */
export function OpenMyWork(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  useLayoutEffect(openDrops, []);
  return (
    <>
      <button onClick={() => chooser.current?.click()}>Open my work</button>
      <input
        ref={chooser}
        type="file"
        accept=".zip,application/zip,.ts,.txt"
        multiple
        aria-label="Open my work"
        hidden
        onChange={(event) => void openChosen(event.currentTarget)}
      />
      {inQuestion.value && <WhoseWork incoming={inQuestion.value} />}
    </>
  );
}
