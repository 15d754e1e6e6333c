import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Work } from '../../course/work.ts';
import { store } from '../common/workshop.ts';
import { HistoryDialog, type FileHistory } from './history-dialog.tsx';

export function HistoryButton({ work }: { work: Work }): JSX.Element {
  const [history, setHistory] = useState<FileHistory>();
  // The dialog opens whole, so that no button moves from under the pointer as the versions arrive.
  const open = async (): Promise<void> => setHistory({ work, ...(await store.versionsOf(work)) });
  return (
    <>
      <button class="quiet" onClick={() => void open()}>
        History
      </button>
      {history && <HistoryDialog {...history} onClose={() => setHistory(undefined)} />}
    </>
  );
}
