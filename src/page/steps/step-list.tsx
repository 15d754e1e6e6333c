import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pathThrough } from '../../course/path.ts';
import { isStep, type Work } from '../../course/work.ts';
import type { ListProps } from '../common/kind-page.ts';
import { isSkippingWarmUps, skipWarmUps } from '../common/path.ts';
import { WorkLink } from '../common/work-link.tsx';
import { kindPages } from '../kinds/index.ts';
import type { Group } from './groups.ts';

function Row({ work, ...list }: ListProps & { work: Work }): JSX.Element {
  if (!isStep(work)) {
    return (
      <li class="before-step">
        <WorkLink work={work} sign={work.urlName.replace(/^\D+/, '')} {...list} />
      </li>
    );
  }
  return (
    <li>
      <WorkLink work={work} sign={work.number} {...list} />
      {kindPages.map(({ BesideStep }) => BesideStep && <BesideStep step={work} {...list} />)}
    </li>
  );
}

/** A link to everything on the path, and to the work that goes beyond it. */
export function StepList({ groups, ...list }: ListProps & { groups: Group[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const hasWarmUps = pathThrough(list.choice.catalogue, list.settings).some((it) => it.leadsTo);
  const isSkipping = isSkippingWarmUps.value;

  // Not scrollIntoView, which on a phone would also scroll the page.
  useLayoutEffect(() => {
    const current = box.current?.querySelector<HTMLElement>('[aria-current]');
    if (current) box.current?.scrollTo({ top: current.offsetTop - box.current.clientHeight / 2 });
  }, []);

  return (
    <div class="step-list panel" ref={box}>
      <div class="columns">
        {groups.map(({ title, isLesson, work }) => (
          <div key={`${isLesson} ${title}`}>
            <h2>{title}</h2>
            <ol>
              {work.map((it) => (
                <Row key={it.id} work={it} {...list} />
              ))}
            </ol>
          </div>
        ))}
      </div>
      <ul class="list-end">
        {kindPages.map(({ AfterSteps }) => AfterSteps && <AfterSteps {...list} />)}
        {hasWarmUps && (
          <li>
            <button onClick={() => skipWarmUps(!isSkipping)}>
              {isSkipping ? 'Bring back the warm-ups' : 'Skip the warm-ups'}
            </button>
          </li>
        )}
      </ul>
    </div>
  );
}
