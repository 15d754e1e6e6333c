import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { byTouch, focusBoardAfterPointer, goToGame, noteInput } from '../../ui/focus.ts';
import './forced-colors.css';
import './touch.css';
import { allowTranslation } from './translation.ts';

/** These keep the focus that a click gives them. */
const KEEPERS = 'dialog, form, [data-board], [data-keeps-focus] :is(summary, button)';
const FOR_THE_GAME = '.play, .values, [data-for-game]';
const FOR_THE_CODE = '.task, .desk';

let wasTyping = false;

function notePress(): void {
  wasTyping = Boolean(document.activeElement?.closest('.editor'));
}

/** After a click, the next key is meant for the code or for the game, and not for the control. */
function returnKeys(event: MouseEvent, focusCode?: () => void): void {
  const control = (event.target as Element).closest('button, a, label, summary');
  const isByKeyboard = event.detail === 0;
  if (!control || isByKeyboard || control.closest(KEEPERS)) return;
  // On a touch screen, the focus would bring up a keyboard over what was asked for.
  const isForCode =
    !byTouch() && !control.closest(FOR_THE_GAME) && (wasTyping || control.closest(FOR_THE_CODE));
  if (isForCode) focusCode?.();
  // This leaves the keys with the code, unless the click has taken the editor away.
  focusBoardAfterPointer();
}

allowTranslation();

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
  /** Gives the keys to the editor, if one is in view. */
  focusCode?(this: void): void;
  /** The page's `main` element. */
  children: ComponentChildren;
}

export function Frame({ kind, top, messages, notices, focusCode, children }: Props): JSX.Element {
  useLayoutEffect(() => {
    addEventListener('keydown', noteInput, true);
    addEventListener('pointerdown', noteInput, true);
  }, []);
  return (
    <div
      class={`frame ${kind}`}
      onPointerDown={notePress}
      onClick={(event) => returnKeys(event, focusCode)}
    >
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
