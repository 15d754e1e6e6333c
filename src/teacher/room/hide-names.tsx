import type { JSX } from 'preact';
import { isHidingNames } from './link.ts';

export function HideNames(): JSX.Element {
  return (
    <button
      aria-pressed={isHidingNames.value}
      onClick={() => (isHidingNames.value = !isHidingNames.value)}
    >
      Hide names
    </button>
  );
}
