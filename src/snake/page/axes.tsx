import type { JSX } from 'preact';
import type { Area } from '../play/close-up.ts';
import './still-boards.css';

const MOST_NUMBERS = 12;

/** Numbers the columns above a board, and the rows to its left. */
export function Axes({ x, y, width, height }: Area): JSX.Element {
  const longest = Math.max(width, height);
  const every = [1, 2, 5, 10].find((it) => longest / it <= MOST_NUMBERS) ?? 20;
  const numbers = (first: number, count: number, side: 'left' | 'top'): JSX.Element[] =>
    Array.from({ length: count }, (_, at) => at)
      .filter((at) => (first + at) % every === 0)
      .map((at) => <span style={{ [side]: `${((at + 0.5) / count) * 100}%` }}>{first + at}</span>);
  return (
    <div
      class="snake-axes"
      aria-hidden="true"
      translate={false}
      style={{ '--shape': width / height }}
    >
      <div class="across">{numbers(x, width, 'left')}</div>
      <div class="down">{numbers(y, height, 'top')}</div>
    </div>
  );
}
