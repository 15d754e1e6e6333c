import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { focusBoardAfterPointer, goToGame, noteInput } from '../../ui/focus.ts';

/** After a click, the next arrow key or Space is meant for the game, not for the control. */
function returnKeys(event: MouseEvent): void {
  const control = (event.target as Element).closest('button, a, label, summary');
  const isByKeyboard = event.detail === 0;
  if (!control || isByKeyboard || control.closest('dialog, form, [data-board]')) return;
  focusBoardAfterPointer();
}

function focusLesson(): void {
  document.querySelector<HTMLElement>('.task .prose')?.focus();
}

interface Props {
  kind: 'workbench' | 'site';
  topBar: ComponentChildren;
  messages: string[];
  /** More to say above the panes. */
  notices?: ComponentChildren;
  /** For the style sheet to lay the panes out by. */
  panes?: { 'data-panes': string; style: Record<string, string> };
  children: ComponentChildren;
}

export function Frame({ kind, topBar, messages, notices, panes, children }: Props): JSX.Element {
  useLayoutEffect(() => {
    addEventListener('keydown', noteInput, true);
    addEventListener('pointerdown', noteInput, true);
  }, []);
  return (
    <div class={`frame ${kind}`} onClick={returnKeys}>
      <button class="skip" onClick={goToGame}>
        Skip to the game
      </button>
      {kind === 'workbench' && (
        <button class="skip" onClick={focusLesson}>
          Skip to the lesson
        </button>
      )}
      {topBar}
      {messages.length > 0 && (
        <div class="messages" role="alert">
          {messages.map((message) => (
            <p key={message}>{message}</p>
          ))}
        </div>
      )}
      {notices}
      <main {...panes}>{children}</main>
    </div>
  );
}
