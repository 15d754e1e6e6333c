import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { focusBoardAfterPointer, goToGame, noteInput } from '../../ui/focus.ts';

/** After a click, the next arrow key or Space is meant for the game, not for the control. */
function returnKeys(event: MouseEvent): void {
  const control = (event.target as Element).closest('button, a, label, summary');
  const isByKeyboard = event.detail === 0;
  const keepers = 'dialog, form, [data-board], [data-keeps-focus] :is(summary, button)';
  if (!control || isByKeyboard || control.closest(keepers)) return;
  focusBoardAfterPointer();
}

function focusLesson(): void {
  document.querySelector<HTMLElement>('.task .prose')?.focus();
}

interface Props {
  /** `screen` is the workshop with a kind of work's own screen in place of the panes. */
  kind: 'workbench' | 'screen' | 'site';
  top: ComponentChildren;
  messages: string[];
  /** More to say above the panes. */
  notices?: ComponentChildren;
  /** The page's `main` element. */
  children: ComponentChildren;
}

export function Frame({ kind, top, messages, notices, children }: Props): JSX.Element {
  useLayoutEffect(() => {
    addEventListener('keydown', noteInput, true);
    addEventListener('pointerdown', noteInput, true);
  }, []);
  return (
    <div class={`frame ${kind}`} onClick={returnKeys}>
      {kind !== 'screen' && (
        <button class="skip" onClick={goToGame}>
          Skip to the game
        </button>
      )}
      {kind === 'workbench' && (
        <button class="skip" onClick={focusLesson}>
          Skip to the lesson
        </button>
      )}
      {top}
      {messages.length > 0 && (
        <div class="messages" role="alert">
          {messages.map((message) => (
            <p key={message}>{message}</p>
          ))}
        </div>
      )}
      {notices}
      {children}
    </div>
  );
}
