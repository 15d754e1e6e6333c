import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Verdict } from '../../checker/verdict.ts';
import { Pictures } from '../../page/common/pictures.tsx';
import { checks, store } from '../../page/common/workshop.ts';
import { go } from '../../page/frame/address.tsx';
import { openBug, repairOf, whyHidden } from '../repair/kind.ts';
import { bugHint } from './bugs.ts';
import { catchesIn, type Hunt } from './hunts.ts';

/** A hunt's bugs, and what one of them did: the last to be caught, until another is picked. */
export function Bugs({ hunt, verdict }: { hunt: Hunt; verdict: Verdict }): JSX.Element {
  const { step } = hunt;
  const catches = catchesIn(verdict);
  const [picked, pick] = useState(-1);
  const [hinted, hint] = useState<number>();
  const before = useRef(catches);
  useLayoutEffect(() => {
    const fresh = catches.findIndex((it, at) => it && !before.current[at]);
    if (fresh >= 0) pick(fresh);
    before.current = catches;
  }, [verdict]);
  const at = picked < 0 ? catches.findIndex(Boolean) : picked;
  const caught = catches[at];
  const why = whyHidden(at + 1, verdict, checks.latest.value[step.id]?.verdict);
  const isRepaired = (place: number): boolean =>
    checks.latest.value[repairOf(hunt, place + 1).id]?.verdict.status === 'passed';
  return (
    <div class="bugs">
      <div class="choices" role="group" aria-label="Bugs">
        {catches.map((it, place) => (
          <button key={place} aria-pressed={place === at} onClick={() => pick(place)}>
            {it ? '✓' : '?'} Bug {place + 1}
            <span class="unseen">{it ? ', caught' : ', not caught'}</span>
            {isRepaired(place) && ', repaired'}
          </button>
        ))}
      </div>
      {at < 0 && <p>No bug is caught yet. Add an example in which the rule matters.</p>}
      {at >= 0 && !caught && (
        <p role="status">
          {hinted === at ? bugHint(store, step, at + 1) : `No example has caught bug ${at + 1}. `}
          {hinted !== at && <button onClick={() => hint(at)}>Hint</button>}
        </p>
      )}
      {caught && (
        <>
          <p>
            <b>Caught by "{caught.by}".</b> {caught.failure.message}
          </p>
          <Pictures track={hunt.track} failure={caught.failure} />
          {why ? (
            <p class="muted">{why}</p>
          ) : (
            <button onClick={() => go(`step=${openBug(store, hunt, at + 1).id}`)}>
              {isRepaired(at) ? 'See your repair' : `Repair bug ${at + 1}`}
            </button>
          )}
        </>
      )}
    </div>
  );
}
