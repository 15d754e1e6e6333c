/** True when a key is meant for a text field, a dialog, a focused control or the browser. */
export function isKeyTaken(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  const target = event.target instanceof Element ? event.target : undefined;
  const typed = 'input:not([type=checkbox], [type=file]), textarea, select, [contenteditable]';
  if (target?.closest(`${typed}, dialog, [data-scrolls]:focus-visible`)) return true;
  const activates = event.key === ' ' || event.key === 'Enter';
  return activates && Boolean(target?.closest('button, a, input, summary'));
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-board]')?.focus({ preventScroll: true });
}
