// What the student must know about their files, above the panes.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { decodeText } from '../../base/text.ts';
import type { Clash } from '../../browser/page-store.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { replaceExercise } from '../../workspace/backups.ts';
import { differences } from '../../workspace/solution-diff.ts';
import { Diff } from '../common/dialogs.tsx';
import { statusLine } from '../common/status-line.ts';
import { store } from '../common/workshop.ts';

function ClashNotice({ clash }: { clash: Clash }): JSX.Element {
  const [isComparing, setComparing] = useState(false);
  const keep = (version: Clash['holds']) => (): void => {
    if (version !== clash.holds) replaceExercise(store, clash.work, clash[version]);
    store.settle(clash);
    statusLine.value = '"History" can still bring back the version that you did not keep.';
  };
  const choices = (
    <span class="choices">
      <button onClick={keep('here')}>Keep what I typed here</button>
      <button onClick={keep('other')}>Keep the other version</button>
    </span>
  );
  return (
    <div class="messages notice" role="alert">
      <p>
        <code>{clash.work.files.exercise}</code> was changed both here and in another editor or tab.
        Both versions are kept.
      </p>
      <button onClick={() => setComparing(true)}>Compare</button>
      {!isComparing && choices}
      {isComparing && (
        <Dialog title="Two versions" onClose={() => setComparing(false)}>
          <p>
            Lines marked - are only in what you typed here, and lines marked + only in the other
            version.
          </p>
          <Diff lines={differences(decodeText(clash.here), decodeText(clash.other))} />
          {choices}
        </Dialog>
      )}
    </div>
  );
}

export function Notices(): JSX.Element {
  const trouble = store.trouble.value;
  const clashes = store.clashes.value;
  const words = statusLine.value;
  return (
    <>
      {trouble && (
        <p class="messages trouble" role="alert">
          {trouble}
        </p>
      )}
      {clashes.map((clash) => (
        <ClashNotice key={clash.work.id} clash={clash} />
      ))}
      <div class="report" role="status">
        {words && <p>{words}</p>}
        {words && <button onClick={() => (statusLine.value = '')}>OK</button>}
      </div>
    </>
  );
}
