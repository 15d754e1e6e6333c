import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { once } from './once.ts';

interface DialogProps {
  title: string;
  isNarrow?: boolean;
  onClose(this: void): void;
  children: ComponentChildren;
}

/**
 * A browser drops the focus on the page when the focused control goes, as a "Yes" button does. This
 * keeps the focus in the dialog and, through the function that it returns, gives it back at the end.
 */
function showKeepingFocus(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement as HTMLElement | null;
  const isDropped = (): boolean =>
    document.activeElement === document.body ||
    Boolean(document.activeElement?.matches(':disabled'));
  dialog.showModal();
  const observer = new MutationObserver(() => dialog.open && isDropped() && dialog.focus());
  observer.observe(dialog, { childList: true, subtree: true, attributeFilter: ['disabled'] });
  return () => {
    observer.disconnect();
    queueMicrotask(() => isDropped() && opener?.focus({ preventScroll: true }));
  };
}

export function Dialog({ title, isNarrow, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => showKeepingFocus(dialog.current as HTMLDialogElement), []);
  return (
    <dialog
      ref={dialog}
      class={isNarrow ? 'sheet narrow' : 'sheet'}
      aria-labelledby={titleId}
      tabIndex={-1}
      onClose={onClose}
    >
      <div class="sheet-top">
        <h2 id={titleId}>{title}</h2>
        <button onClick={once(() => dialog.current?.close())}>Close</button>
      </div>
      {children}
    </dialog>
  );
}
