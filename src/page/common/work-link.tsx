import type { JSX } from 'preact';
import type { Verdict } from '../../checker/verdict.ts';
import { isStep, wholeOf, type Work } from '../../course/work.ts';
import { isUntouched } from '../../workspace/files.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import { Link } from '../frame/address.tsx';
import type { ListProps } from './kind-page.ts';
import { checks, store } from './workshop.ts';

const STATUSES = {
  passed: { symbol: '✓', words: 'passed' },
  failed: { symbol: '…', words: 'not passing yet' },
  'not-started': { symbol: '', words: 'not started' },
  unknown: { symbol: '', words: 'being checked' },
};

/** A step 0 passes its tests as it comes, but a student has not passed it until they change it. */
export function statusIn(work: Work, { verdict, source }: CheckedFile): Verdict['status'] {
  const isGiven = isStep(work) && work.feature.given;
  const isAsGiven = isGiven && 'text' in source && isUntouched(store, work, source.text);
  return isAsGiven ? 'not-started' : verdict.status;
}

export function statusOf(work: Work): keyof typeof STATUSES {
  const checked = checks.shown.value[work.id];
  if (checked) return statusIn(work, checked);
  return checks.isReady.value ? 'not-started' : 'unknown';
}

/** One row of the list of steps. `sign` stands before the title, as a step's number does. */
export function WorkLink({
  work,
  sign,
  choice,
  onFollow,
}: Omit<ListProps, 'settings'> & { work: Work; sign: number | string }): JSX.Element {
  const status = statusOf(work);
  return (
    <Link
      class={status}
      to={`step=${work.urlName}`}
      isCurrent={choice.work && wholeOf(choice.work).id === work.id}
      onFollow={onFollow}
    >
      <span class="number" translate={false}>
        {sign}
      </span>{' '}
      <span class="name">{work.feature.title}</span>
      <span class="mark" aria-hidden="true">
        {STATUSES[status].symbol}
      </span>
      <span class="unseen">, {STATUSES[status].words}</span>
    </Link>
  );
}
