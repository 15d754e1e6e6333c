import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CodeLine } from './code-line.tsx';
import { indented } from './lines.ts';

interface Props {
  /** The code above the lines, which stays where it is. */
  above: string;
  lines: string[];
  below: string;
  onOrder(this: void, lines: string[]): void;
}

const fixed = (text: string): JSX.Element[] =>
  text.trim() === ''
    ? []
    : text
        .replace(/^\n|\n *$/g, '')
        .split('\n')
        .map((line) => <CodeLine text={line} />);

/** Lines that a student moves up and down. Buttons work by finger, keyboard and screen reader alike. */
export function LineOrder({ above, lines, below, onOrder }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const [moved, setMoved] = useState<{ to: number; by: number }>();
  // The focus follows the line, so that pressing again moves the same line again.
  useLayoutEffect(() => {
    if (moved)
      list.current?.children[moved.to].querySelectorAll('button')[Number(moved.by > 0)].focus();
  }, [moved]);

  function move(from: number, by: number): void {
    const to = from + by;
    if (to < 0 || to >= lines.length) return;
    onOrder(lines.with(from, lines[to]).with(to, lines[from]));
    setMoved({ to, by });
  }

  return (
    <div class="line-order">
      {fixed(above)}
      <ol ref={list} aria-label="Lines to put in order">
        {indented(lines, /[ ]*$/.exec(above)?.[0] ?? '').map((line, at) => (
          <li key={at} class={at === moved?.to ? 'moved' : undefined}>
            <CodeLine text={line} />
            <button
              aria-label={`Move up: ${lines[at]}`}
              aria-disabled={at === 0}
              onClick={() => move(at, -1)}
            >
              ↑
            </button>
            <button
              aria-label={`Move down: ${lines[at]}`}
              aria-disabled={at === lines.length - 1}
              onClick={() => move(at, 1)}
            >
              ↓
            </button>
          </li>
        ))}
      </ol>
      {fixed(below)}
      <p class="unseen" role="status">
        {moved && `${lines[moved.to]} is now number ${moved.to + 1} of ${lines.length}.`}
      </p>
    </div>
  );
}
