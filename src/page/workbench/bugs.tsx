import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Verdict } from '../../checker/verdict.ts';
import type { Step } from '../../course/catalogue.ts';
import { openBug, whyHidden } from '../../workspace/extras.ts';
import { go } from '../frame/address.tsx';
import { Pictures } from './pictures.tsx';
import { checks, store } from './workshop.ts';

/** A hunt's bugs, and what one of those that are caught did: the latest, until another is picked. */
export function Bugs({ hunt, verdict }: { hunt: Step; verdict: Verdict }): JSX.Element {
  const step = hunt.of as Step;
  const { catches = [] } = verdict;
  const [picked, pick] = useState(0);
  const before = useRef(catches);
  useLayoutEffect(() => {
    const fresh = catches.findIndex((it, at) => it && !before.current[at]);
    if (fresh >= 0) pick(fresh);
    before.current = catches;
  }, [verdict]);
  const at = catches[picked] ? picked : catches.findIndex(Boolean);
  const caught = catches[at];
  const why = whyHidden(at + 1, verdict, checks.latest[step.id]?.verdict);
  return (
    <div class="bugs">
      <div class="choices" role="group" aria-label="Bugs">
        {catches.map((it, place) => (
          <button
            key={place}
            disabled={!it}
            aria-pressed={place === at}
            onClick={() => pick(place)}
          >
            {it ? '✓' : '?'} Bug {place + 1}
            <span class="unseen">{it ? ', caught' : ', not caught'}</span>
          </button>
        ))}
      </div>
      {!caught && <p>No bug is caught yet. Add an example in which the rule matters.</p>}
      {caught && (
        <>
          <p>
            <b>Caught by "{caught.by}".</b> {caught.failure.message}
          </p>
          <Pictures step={hunt} failure={caught.failure} />
          {why ? (
            <p class="muted">{why}</p>
          ) : (
            <button onClick={() => go(`step=${openBug(store, step, at + 1).id}`)}>
              Repair bug {at + 1}
            </button>
          )}
        </>
      )}
    </div>
  );
}
