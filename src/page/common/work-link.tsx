import type { JSX } from 'preact';
import type { Verdict } from '../../checker/verdict.ts';
import { wholeOf, type Work } from '../../course/work.ts';
import { Link } from '../frame/address.tsx';
import type { ListProps } from './kind-page.ts';
import { checks } from './workshop.ts';

const STATUSES = {
  passed: { symbol: '✓', words: 'passed' },
  failed: { symbol: '✗', words: 'not passing yet' },
  'not-started': { symbol: '', words: 'not started' },
};

export function statusOf({ id }: Work): Verdict['status'] {
  return checks.shown.value[id]?.verdict.status ?? 'not-started';
}

/** One row of the list of steps. `sign` stands before the title, as a step's number does. */
export function WorkLink({
  work,
  sign,
  choice,
  onFollow,
}: Omit<ListProps, 'settings'> & { work: Work; sign: number | string }): JSX.Element {
  const { symbol, words } = STATUSES[statusOf(work)];
  return (
    <Link
      class={statusOf(work)}
      to={`step=${work.urlName}`}
      isCurrent={choice.work && wholeOf(choice.work).id === work.id}
      onFollow={onFollow}
    >
      <span class="number">{sign}</span> <span class="name">{work.feature.title}</span>
      <span class="mark" aria-hidden="true">
        {symbol}
      </span>
      <span class="unseen">, {words}</span>
    </Link>
  );
}
