import { signal } from '@preact/signals';

/** The page's one line about what has just been done, or refused. */
export const statusLine = signal('');

/** Shows what an action returns, or why it failed. */
export function sayOutcomeOf(action: () => string): void {
  try {
    statusLine.value = action();
  } catch (error) {
    statusLine.value = (error as Error).message;
  }
}
