let isTabbing = false;

/** Notes whether the focus is being moved by Tab or by pointer. */
export function noteInput(event: KeyboardEvent | PointerEvent): void {
  if (!('key' in event)) isTabbing = false;
  else if (event.key === 'Tab') isTabbing = true;
}

/** True when a key is meant for a text field, a dialog, a focused control or the browser. */
export function isKeyTaken(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  const target = event.target instanceof Element ? event.target : undefined;
  const typed = 'input:not([type=checkbox], [type=file]), textarea, select, [contenteditable]';
  if (target?.closest(`${typed}, dialog, [data-own-keys]`)) return true;
  // A click on the lesson focuses it too, but the next arrow key is still meant for the game.
  if (isTabbing && target?.closest('[data-scrolls]')) return true;
  const activates = event.key === ' ' || event.key === 'Enter';
  return activates && Boolean(target?.closest('button, a, input, summary'));
}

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
  if (!isTabbing && !document.activeElement?.closest(keepers)) focusBoard();
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-board]')?.focus({ preventScroll: true });
}

/** On a small screen the game may be out of sight. */
export function goToGame(): void {
  focusBoard();
  document.querySelector('.arena')?.scrollIntoView({ block: 'nearest' });
}
