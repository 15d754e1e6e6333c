import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isStep, type Work } from '../../course/work.ts';
import { statusOf } from '../common/work-link.tsx';
import './ribbon.css';

/** True of a step that passes now, and did not when the student opened it. */
export function useIsJustPassed(work: Work | undefined): boolean {
  const unfinished = useRef<string>(undefined);
  const status = work && statusOf(work);
  if (unfinished.current !== work?.id) unfinished.current = undefined;
  if (status === 'failed' || status === 'not-started') unfinished.current = work?.id;
  return Boolean(work && isStep(work) && status === 'passed' && unfinished.current);
}

/** Tells what the game has just gained from the student's code. */
export function Ribbon({ work, onTry }: { work: Work; onTry(this: void): void }): JSX.Element {
  const { given, rule } = work.feature;
  return (
    <div class="ribbon">
      <span class="star" aria-hidden="true">
        ★
      </span>
      <span>
        <b>{given ? 'You changed the game!' : 'New in your game'}</b> {!given && rule}
      </span>
      <button onClick={onTry}>Try it</button>
    </div>
  );
}
