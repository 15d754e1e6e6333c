let wasTab = false;
let clicked: EventTarget | null = null;

/** Notes whether the focus is being moved by Tab or by pointer. */
export function noteInput(event: KeyboardEvent | PointerEvent): void {
  if (!('key' in event)) [wasTab, clicked] = [false, event.target];
  else if (event.key === 'Tab') [wasTab, clicked] = [true, null];
}

/** True where the main pointer is a finger, and so there may be no keyboard. */
export const byTouch = (): boolean => matchMedia('(pointer: coarse)').matches;

export const isTabbing = (): boolean => wasTab;

/** True if a pointer, and not the keyboard, brought the focus to this control. */
export const wasClicked = (control: EventTarget | null): boolean => control === clicked;

/**
 * Gives the keys back to the game: at once, as a browser delivers a waiting key before any timer,
 * and again when the control has done its work, which may be to replace the board.
 */
export function focusBoardAfterPointer(): void {
  focusBoardIfFree();
  setTimeout(focusBoardIfFree);
}

/** Someone who works the controls by keyboard keeps their place, as do a dialog and a text field. */
function focusBoardIfFree(): void {
  const keepers = 'dialog[open], [contenteditable], textarea, input:not([type=checkbox])';
  if (!wasTab && !document.activeElement?.closest(keepers)) focusBoard();
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-board]')?.focus({ preventScroll: true });
}

/** On a small screen the game may be out of sight. */
export function goToGame(): void {
  focusBoard();
  document.querySelector('.arena')?.scrollIntoView({ block: 'nearest' });
}
