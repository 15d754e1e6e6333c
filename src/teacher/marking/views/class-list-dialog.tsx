import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { bytesOf } from '../../../workspace/store.ts';
import { checkSheetSize } from '../../../grading/sheets/sheet.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { decodeText } from '../../../base/text.ts';
import { setClassList } from '../intake/adding.ts';
import { readBlob } from '../intake/handed-files.ts';
import { changeRecord, record } from '../keeping/classes.ts';
import { news, whyFailed } from '../telling.ts';
import { Chooser } from './choosers.tsx';

/** Stands where a file's name would, in the grader's messages. */
const PASTED = 'Your class list';

export function ClassListDialog({ onClose }: { onClose(this: void): void }): JSX.Element {
  const list = record.value?.list;
  const typed = useSignal(list?.name === PASTED ? decodeText(list.bytes) : '');
  const refusal = useSignal('');

  async function use(
    name: string,
    size: number,
    read: () => Promise<Uint8Array> | Uint8Array,
  ): Promise<void> {
    news.value = undefined;
    try {
      checkSheetSize(name, size);
      await setClassList(name, await read());
      onClose();
    } catch (error) {
      refusal.value = whyFailed(error);
    }
  }

  // The byte order mark says that the text is UTF-8, so nothing need be guessed.
  const usePasted = (): Promise<void> =>
    use(PASTED, typed.value.length, () => bytesOf(`\uFEFF${typed.value}`));

  function remove(): void {
    void changeRecord(() => ({ list: undefined, choices: [] }));
    onClose();
  }

  return (
    <Dialog title="Class list" isNarrow onClose={onClose}>
      <p>With a list, you see who is missing. Marks and feedback get its names and its order.</p>
      <label class="field">
        Names, one on each line
        <textarea
          rows={8}
          autoFocus
          translate={false}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      <p class="buttons">
        <button class="primary" disabled={!typed.value.trim()} onClick={() => void usePasted()}>
          Use these names
        </button>
      </p>
      <p>
        Or add the gradebook that Canvas, Moodle, Blackboard or Brightspace exports. You get it back
        with the marks filled in.
      </p>
      <p class="buttons">
        <Chooser
          label="Add a gradebook"
          takes="file"
          accept=".csv,.tsv,.txt,.xls"
          onChosen={([file]) => use(file.name, file.size, () => readBlob(file))}
        />
        {list && (
          <button onClick={remove}>Remove {list.name === PASTED ? 'the list' : list.name}</button>
        )}
      </p>
      <p role="alert" class="refusal">
        {refusal.value}
      </p>
    </Dialog>
  );
}
