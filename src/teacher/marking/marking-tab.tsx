import type { JSX } from 'preact';

export function MarkingTab(): JSX.Element {
  return <p>To mark a class, use npm run grade.</p>;
}
