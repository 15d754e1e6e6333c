import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { InputError, quote } from '../base/input-error.ts';
import { downloadPermission } from './frame-limits.ts';

export interface Download {
  /** False if the site that shows the page blocks downloads, or may do. The user must then be told. */
  isSure: boolean;
  /** Where the file is, or why it may not be there and what to do. */
  words: string;
}

const BY_ITSELF = 'open this page by itself, in a tab of its own or as a file.';

export function download(name: string, content: BlobPart, type = 'application/json'): Download {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const words = {
    allowed: `${name} is in your downloads.`,
    blocked: `${name} was not downloaded, as the site that shows this page blocks downloads. To download, ${BY_ITSELF}`,
    unknown: `The site that shows this page may block downloads, so check that you have ${name}. If you do not, ${BY_ITSELF}`,
  };
  return { isSure: downloadPermission() === 'allowed', words: words[downloadPermission()] };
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
