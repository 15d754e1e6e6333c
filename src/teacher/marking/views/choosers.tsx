import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { addGiven } from '../intake/adding.ts';
import { chosenFiles } from '../intake/dropped.ts';
import { attempt } from '../telling.ts';

interface Props {
  label: string;
  class?: string;
  takes: 'file' | 'files' | 'folder';
  accept?: string;
  onChosen(this: void, files: File[]): Promise<void>;
}

/** A button that opens the browser's file chooser. */
export function Chooser({ label, class: look, takes, accept, onChosen }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function take(chooser: HTMLInputElement): void {
    const files = [...(chooser.files ?? [])];
    // Choosing the same file again, once it is mended, must count as a change.
    chooser.value = '';
    if (files.length > 0) attempt(() => onChosen(files));
  }
  return (
    <>
      <button class={look} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        aria-label={label}
        accept={accept}
        multiple={takes === 'files'}
        {...{ webkitdirectory: takes === 'folder' }}
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

const add = (files: File[]): Promise<void> => addGiven(chosenFiles(files));

export const AddHandins = ({ isFirst = false }): JSX.Element => (
  <Chooser
    label="Add hand-ins"
    class={isFirst ? 'primary' : undefined}
    takes="files"
    onChosen={add}
  />
);

export const AddFolder = (): JSX.Element => (
  <Chooser label="Add a folder" takes="folder" onChosen={add} />
);
