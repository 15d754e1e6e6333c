import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Work } from '../../course/work.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { once } from '../../ui/once.ts';
import { resetExercise, restoreExercise } from '../../workspace/backups.ts';
import { sayOutcomeOf } from '../common/status-line.ts';
import { store } from '../common/workshop.ts';

const reset = (work: Work): string =>
  resetExercise(store, work)
    ? 'The file is back to its starter. "History" brings your work back.'
    : 'The file is back to its starter. There was no work in it to keep.';

const restore = (work: Work): string =>
  restoreExercise(store, work).from
    ? 'Your earlier work is back.'
    : 'The file is already the same as its backup.';

export function HistoryButton({ work }: { work: Work }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const act = (action: (work: Work) => string): ((event: MouseEvent) => void) =>
    once(() => {
      setOpen(false);
      sayOutcomeOf(() => action(work));
    });
  return (
    <>
      <button class="quiet" onClick={() => setOpen(true)}>
        History
      </button>
      {isOpen && (
        <Dialog title="History" isNarrow onClose={() => setOpen(false)}>
          <div class="choices">
            <button onClick={act(restore)}>Bring this version back</button>
            <button onClick={act(reset)}>Start again</button>
          </div>
        </Dialog>
      )}
    </>
  );
}
