import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { InputError, quote } from '../base/input-error.ts';

export function download(name: string, content: BlobPart, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface Props {
  label: string;
  accept?: string;
  onChoosing?(this: void): void;
  /** Throws for a file that is too large, before any of it is read. */
  checkSize(this: void, bytes: number): void;
  onOpen(this: void, bytes: Uint8Array<ArrayBuffer>, name: string): void | Promise<void>;
  /** Given what either of those throws, as a sentence that names the file. */
  onRefused(this: void, message: string): void;
}

export function OpenButton(props: Props): JSX.Element {
  const { label, accept = '.json,application/json', checkSize, onOpen, onRefused } = props;
  const input = useRef<HTMLInputElement>(null);

  function choose(): void {
    props.onChoosing?.();
    input.current?.click();
  }

  async function open(chooser: HTMLInputElement): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    try {
      checkSize(file.size);
      await onOpen(new Uint8Array(await file.arrayBuffer()), file.name);
    } catch (error) {
      const why = error instanceof InputError ? error.message : 'The file cannot be read.';
      onRefused(`${quote(file.name)} was not opened. ${why}`);
    }
    // Choosing the same file again, once it is mended, must count as a change.
    chooser.value = '';
  }

  return (
    <>
      <button onClick={choose}>{label}</button>
      <input
        ref={input}
        type="file"
        accept={accept}
        aria-label={label}
        hidden
        onChange={(event) => void open(event.currentTarget)}
      />
    </>
  );
}
